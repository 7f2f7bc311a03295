; Command: opt -S -mtriple=nvptx64 -nvptx-lower-alloca

define void @f() noinline optnone {
  %slot = alloca i32
  store i32 0, ptr %slot
  ret void
}
