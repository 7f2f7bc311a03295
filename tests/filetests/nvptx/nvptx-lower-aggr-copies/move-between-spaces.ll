; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvptx-lower-aggr-copies
; Oracle: lowgate

define void @move(ptr %to, ptr addrspace(1) %from) {
  call void @llvm.memmove.p0.p1.i64(ptr %to, ptr addrspace(1) %from, i64 256, i1 false)
  ret void
}
