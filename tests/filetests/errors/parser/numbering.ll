; Command: opt -S
; Oracle: lowgate

define i32 @f(i32 %x) {
  %5 = add i32 %x, 1
  %3 = add i32 %x, 2
  ret i32 %5
}
