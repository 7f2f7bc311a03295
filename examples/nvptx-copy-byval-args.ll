; Title: Copying a byval argument early
; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvptx-copy-byval-args
; Step: nvptx-copy-byval-args
; Look for: The copy is made before optimization, which can then remove what is not needed of it.

define ptx_kernel void @first(ptr byval([4 x i32]) align 4 %values, ptr %out) {
  %value = load i32, ptr %values
  store i32 %value, ptr %out
  ret void
}
