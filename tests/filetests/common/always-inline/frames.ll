; Command: opt -S -passes=always-inline

declare void @use(ptr)

define internal i32 @callee(ptr byval({ i32, i64 }) align 8 %pair, i32 %n) alwaysinline {
entry:
  %fixed = alloca i32
  %unused = alloca i8
  %sized = alloca i8, i32 %n
  tail call void @use(ptr %fixed)
  call void @use(ptr %sized)
  store i32 0, ptr %pair
  %is_small = icmp slt i32 %n, 8
  br i1 %is_small, label %small, label %large
small:
  ret i32 1
large:
  ret i32 %n
}

define i32 @caller(ptr %pair, i32 %n) mustprogress "no-nans-fp-math"="true" {
entry:
  %first = call i32 @callee(ptr byval({ i32, i64 }) align 8 %pair, i32 %n) nounwind
  %second = call i32 @callee(ptr byval({ i32, i64 }) align 8 %pair, i32 3)
  %sum = add i32 %first, %second
  ret i32 %sum
}

define void @recursive() alwaysinline {
  call void @recursive()
  ret void
}
