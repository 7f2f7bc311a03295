; Command: opt -S
; Oracle: lowgate

define i32 @f(i32 %x) {
  %a = add i32 %x 1
  ret i32 %x
}

define i32 @g(i32 %x) {
  %a = load i32 %x
  ret i32 %x
}

@v = global i8 [1]
