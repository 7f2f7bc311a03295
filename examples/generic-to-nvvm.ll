; Title: A variable moves to global memory
; Command: lower -mtriple=nvptx64-nvidia-cuda
; Step: generic-to-nvvm
; Look for: `@total` moves to `addrspace(1)`, and its uses cast it back to a generic pointer.

@total = global i32 0

define ptx_kernel void @add(i32 %amount) {
  %old = atomicrmw add ptr @total, i32 %amount monotonic
  ret void
}
