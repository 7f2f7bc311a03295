; Title: A private struct moves to LDS, one copy for each work-item
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-promote-alloca
; Step: amdgpu-promote-alloca
; Look for: `%pair` becomes an element of a 64-element array, chosen by the work-item's ids. The remarks say why `%large` stays in scratch memory.

define amdgpu_kernel void @keep(ptr addrspace(1) %out, i32 %i) #0 {
  %pair = alloca { i32, [3 x float] }, align 4, addrspace(5)
  %large = alloca [256 x float], addrspace(5)
  %field = getelementptr inbounds { i32, [3 x float] }, ptr addrspace(5) %pair, i32 0, i32 1, i32 %i
  store float 1.0, ptr addrspace(5) %field
  %element = getelementptr inbounds [256 x float], ptr addrspace(5) %large, i32 0, i32 %i
  store float 2.0, ptr addrspace(5) %element
  %first = load i32, ptr addrspace(5) %pair
  store i32 %first, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" }
