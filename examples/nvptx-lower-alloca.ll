; Title: An alloca is in local memory
; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvptx-lower-alloca,infer-address-spaces
; Step: nvptx-lower-alloca
; Look for: The cast to `addrspace(5)` and back lets the next step make the store a local one.

declare void @use(ptr)

define void @spill(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  call void @use(ptr %slot)
  ret void
}
