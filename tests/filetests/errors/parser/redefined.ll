; Command: opt -S
; Oracle: lowgate

define i32 @f(i32 %x) {
  %a = add i32 %x, 1
  %a = add i32 %x, 2
  ret i32 %a
}

define i32 @f(i32 %x) {
  ret i32 %x
}
