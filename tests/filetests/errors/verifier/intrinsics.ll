; Command: opt -S
; Oracle: lowgate

declare i32 @llvm.ctlz.i32(i32, i1)

define i32 @f(i1 %c) {
  %a = call i32 @llvm.ctlz.i32(i32 1, i1 %c)
  ret i32 %a
}
