; Command: opt -S -mtriple=amdgcn -mcpu=tahiti -passes=amdgpu-lower-kernel-arguments

declare void @use(...)

define amdgpu_kernel void @kernel(i1 %flag, half %small, <3 x float> %vector, ptr addrspace(4) byref(i64) align 32 %far, ptr addrspace(3) %lds, ptr nonnull align 8 dereferenceable(4) %p, i32 range(i32 0, 9) %digit, i64 %unused) {
  %slot = alloca i32, addrspace(5)
  call void (...) @use(i1 %flag, half %small, <3 x float> %vector, ptr addrspace(4) %far, ptr addrspace(3) %lds, ptr %p, i32 %digit)
  ret void
}
