; Command: opt -S
; Oracle: lowgate

declare void @f(i32 noalias)
declare void @g(i8 zeroext signext)
declare void @h() alwaysinline noinline
declare void @features() "target-features"="+xnack,"
