; Title: Local memory needs no atomics
; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvptx-atomic-lower
; Step: nvptx-atomic-lower
; Look for: No other thread can see local memory, so a load and a store do.

define i32 @raise(ptr addrspace(5) %best, i32 %score) {
  %old = atomicrmw max ptr addrspace(5) %best, i32 %score seq_cst
  ret i32 %old
}
