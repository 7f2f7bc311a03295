; Command: opt -S -mtriple=nvptx64-nvidia-cuda -nvptx-lower-alloca

define void @slots(ptr %out) {
  %slot = alloca [2 x i32]
  %second = getelementptr i32, ptr %slot, i64 1
  store i32 0, ptr %slot
  store volatile i32 1, ptr %slot
  store ptr %slot, ptr %out
  ret void
}
