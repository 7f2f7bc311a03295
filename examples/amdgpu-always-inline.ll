; Title: R600 makes no calls
; Command: lower -mtriple=r600 -mcpu=cypress
; Step: amdgpu-always-inline
; Look for: `@square` becomes `alwaysinline`, and the next step inlines it. For amdgcn it stays a call.

define float @square(float %x) {
  %product = fmul float %x, %x
  ret float %product
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, float %x) {
  %result = call float @square(float %x)
  store float %result, ptr addrspace(1) %out
  ret void
}
