; Command: opt -S
; Oracle: lowgate

define i32 @f(i32 %x) {
  %a = add i32 %x,
