; Title: Where each LDS variable lies
; Command: lower -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; Step: amdgpu-lower-module-lds
; Look for: `@counter`, which both kernels reach through a call, goes to address 0. The remarks give each kernel's layout.

@counter = internal addrspace(3) global i32 poison
@tile = internal addrspace(3) global [64 x float] poison

define void @count() {
  store i32 1, ptr addrspace(3) @counter
  ret void
}

define amdgpu_kernel void @small() {
  call void @count()
  ret void
}

define amdgpu_kernel void @large(float %x) {
  store float %x, ptr addrspace(3) @tile
  call void @count()
  ret void
}
