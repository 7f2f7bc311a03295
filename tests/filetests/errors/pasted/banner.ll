; Command: opt -S
; Oracle: lowgate

*** IR Dump After SROAPass on f ***
define i32 @f(i32 %x) {
  ret i32 %x
}
