; Command: opt -S -passes=always-inline

declare void @gather(<2 x ptr>)

define internal void @both(ptr %base) alwaysinline {
  %lanes = getelementptr i32, ptr %base, <2 x i64> <i64 0, i64 1>
  call void @gather(<2 x ptr> %lanes)
  ret void
}

define void @caller(ptr %base) {
  call void @both(ptr readonly %base)
  ret void
}
