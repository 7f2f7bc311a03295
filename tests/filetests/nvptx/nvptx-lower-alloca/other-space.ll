; Command: opt -S -mtriple=nvptx64-nvidia-cuda -nvptx-lower-alloca

define i32 @f() {
  %slot = alloca i32, addrspace(1)
  %value = load i32, ptr addrspace(1) %slot
  ret i32 %value
}
