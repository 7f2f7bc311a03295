; Title: Launch bounds narrow the thread id
; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvvm-intr-range
; Step: nvvm-intr-range
; Look for: With at most 128 threads in a block, `tid.x` is below 128.

define ptx_kernel void @number(ptr %out) "nvvm.maxntid"="128" {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  store i32 %id, ptr %out
  ret void
}
