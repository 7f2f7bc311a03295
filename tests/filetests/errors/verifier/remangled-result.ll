; Command: opt -S
; Oracle: lowgate

declare i64 @llvm.ctpop(i64)

define i32 @f(i64 %x) {
  %count = call i32 @llvm.ctpop(i64 %x)
  ret i32 %count
}
