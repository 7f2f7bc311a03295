; Command: opt -S
; Oracle: lowgate

declare i32 @helper()

define i32 @f(i32 %x) {
  %a = call i32 @helpre(), !note !4
  ret i32 %a
}
