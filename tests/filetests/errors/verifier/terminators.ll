; Command: opt -S
; Oracle: lowgate

define i32 @f(i32 %x) {
entry:
  br label %entry
}
