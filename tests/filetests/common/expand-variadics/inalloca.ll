; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=expand-variadics -expand-variadics-override=lowering
; Oracle: lowgate

define void @caller(ptr %callee) {
  %record = alloca inalloca i32
  call void (ptr, ...) %callee(ptr inalloca(i32) %record)
  ret void
}
