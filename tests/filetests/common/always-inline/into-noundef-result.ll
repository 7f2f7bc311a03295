; Command: opt -S -passes=always-inline

define internal void @helper(i32 %x) alwaysinline {
  %defined = freeze i32 %x
  store volatile i32 %defined, ptr @sink
  %again = add i32 %x, 1
  %frozen = freeze i32 %again
  ret void
}

@sink = global i32 0

define noundef i32 @caller(i32 %y) {
  %sum = add nsw i32 %y, 2
  call void @helper(i32 %sum)
  ret i32 0
}
