; Command: opt -S -mtriple=nvptx64-nvidia-cuda -nvptx-atomic-lower

define void @local(ptr addrspace(5) %p, ptr %generic, i32 %x, float %f) {
  %xchg = atomicrmw xchg ptr addrspace(5) %p, i32 %x monotonic
  %sub = atomicrmw sub ptr addrspace(5) %p, i32 %x monotonic
  %nand = atomicrmw nand ptr addrspace(5) %p, i32 %x monotonic
  %umin = atomicrmw umin ptr addrspace(5) %p, i32 %x monotonic
  %uinc_wrap = atomicrmw uinc_wrap ptr addrspace(5) %p, i32 %x monotonic
  %udec_wrap = atomicrmw udec_wrap ptr addrspace(5) %p, i32 %x monotonic
  %usub_cond = atomicrmw usub_cond ptr addrspace(5) %p, i32 %x monotonic
  %usub_sat = atomicrmw usub_sat ptr addrspace(5) %p, i32 %x monotonic
  %fadd = atomicrmw fadd ptr addrspace(5) %p, float %f monotonic
  %fmax = atomicrmw fmax ptr addrspace(5) %p, float %f monotonic
  %kept = atomicrmw add ptr %generic, i32 %x monotonic
  ret void
}
