; Command: opt -S
; Oracle: lowgate

define i32 @f(i32 %x) {
  %a = getelemntptr i8, ptr null, i32 %x
  ret i32 %x
}

define i32 @g(i32 %x) {
  %total = add i32 %x, 1
  ret i32 %totl
}

define i32 @h(i32 %x) {
  br label %exti
exit:
  ret i32 %x
}

declare void @i() nounwnd

declare void @j(flaot)
