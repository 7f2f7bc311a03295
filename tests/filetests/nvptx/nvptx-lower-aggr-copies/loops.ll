; Command: opt -S -mtriple=nvptx64-nvidia-cuda -nvptx-lower-aggr-copies

define void @transfer(ptr %to, ptr %from, i32 %n) {
entry:
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 127, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 %n, i1 true)
  call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %from, i32 %n, i1 false)
  call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %from, i32 128, i1 false)
  call void @llvm.memset.p0.i32(ptr %to, i8 7, i32 %n, i1 false)
  ret void
}
