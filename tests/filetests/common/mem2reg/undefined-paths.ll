; Command: opt -S -passes=mem2reg

; A value may stand in for `undef` where it cannot be poison.
define i32 @f(i1 noundef %c, i1 %d, i32 %tested) {
entry:
  %a = alloca i32
  %b = alloca i32
  %partly = select i1 %c, i32 undef, i32 1
  %zero = icmp eq i32 %tested, 0
  br i1 %zero, label %set, label %join

set:
  store i32 %partly, ptr %a
  store i32 %tested, ptr %b
  br label %join

join:
  %first = load i32, ptr %a
  %second = load i32, ptr %b
  %sum = add i32 %first, %second
  ret i32 %sum
}
