; Command: opt -S
; Oracle: lowgate

define i32 @f(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi i32 [ 1, %then ]
  ret i32 %p
}

define i32 @g(i32 %x) {
entry:
  br label %next
next:
  %a = add i32 %x, 1
  %p = phi i32 [ 1, %entry ]
  ret i32 %p
}
