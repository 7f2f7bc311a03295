; Command: opt -S
; Oracle: lowgate

define i32 @f(i1 %c) {
  br i1 %c, label %then, label %join
then:
  %a = add i32 1, 2
  br label %join
join:
  ret i32 %a
}

define i32 @g(i32 %x) {
  %a = add i32 %a, 1
  ret i32 %a
}
