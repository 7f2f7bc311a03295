; Title: Kernel arguments become loads
; Command: lower -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; Step: amdgpu-lower-kernel-arguments
; Look for: The `i8` is cut out of a whole word. `%out` stays an argument, because a load would lose its `noalias`.

define amdgpu_kernel void @scale(ptr addrspace(1) noalias %out, i16 %factor, i8 %shift) {
  %wide = zext i8 %shift to i16
  %result = shl i16 %factor, %wide
  store i16 %result, ptr addrspace(1) %out
  ret void
}
