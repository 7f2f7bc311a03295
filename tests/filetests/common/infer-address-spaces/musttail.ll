; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=infer-address-spaces
; Oracle: lowgate

define i1 @is_shared(ptr addrspace(3) %shared) {
  %generic = addrspacecast ptr addrspace(3) %shared to ptr
  %next = getelementptr i8, ptr %generic, i64 4
  %answer = musttail call i1 @llvm.nvvm.isspacep.shared(ptr %next)
  ret i1 %answer
}
