; Command: lower -mtriple=nvptx64-nvidia-cuda
; Oracle: lowgate
; llc aborts in its verifier.

define amdgpu_cs void @f(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %next, i32 -1, i32 inreg 0, i32 0, i32 0)
  unreachable
}
