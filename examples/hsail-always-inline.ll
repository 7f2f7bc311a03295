; Title: HSAIL inlines a copy and keeps the original
; Command: lower -mtriple=hsail64
; Step: hsail-always-inline
; Look for: An internal copy of `@square` takes over the call, so that it can be inlined and deleted while `@square` stays visible.

define float @square(float %x) {
  %product = fmul float %x, %x
  ret float %product
}

define spir_kernel void @kernel(ptr addrspace(1) %out, float %x) {
  %result = call float @square(float %x)
  store float %result, ptr addrspace(1) %out
  ret void
}
