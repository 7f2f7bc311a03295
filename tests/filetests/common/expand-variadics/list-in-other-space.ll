; Command: opt -S -mtriple=nvptx64 -passes=expand-variadics -expand-variadics-override=lowering
; Oracle: lowgate

define void @f(ptr addrspace(1) %list, ...) {
  call void @llvm.va_start.p1(ptr addrspace(1) %list)
  ret void
}
