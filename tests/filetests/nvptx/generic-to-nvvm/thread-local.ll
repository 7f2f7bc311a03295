; Command: opt -S -mtriple=nvptx64 -passes=generic-to-nvvm
; Oracle: lowgate

@counter = thread_local global i32 0

define ptr @f() {
  %own = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  ret ptr %own
}
