; Command: opt -S -passes=dce

define void @markers_go_once_the_last_other_user_has() {
  %unused = alloca i32
  %written = alloca i32
  call void @llvm.lifetime.start.p0(ptr %unused)
  call void @llvm.lifetime.start.p0(ptr %written)
  %unread = load i32, ptr %unused
  store i32 0, ptr %written
  call void @llvm.lifetime.end.p0(ptr %unused)
  call void @llvm.lifetime.end.p0(ptr %written)
  ret void
}
