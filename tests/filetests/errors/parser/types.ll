; Command: opt -S
; Oracle: lowgate

define i32 @f(i32 %x) {
  %a = add i64 %x, 1
  ret i32 0
}

define i32 @g(i32 %x) {
  %a = zext i32 %x to i8
  ret i32 0
}

define i32 @h(i32 %x) {
  ret i64 0
}
