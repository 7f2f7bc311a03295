; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-export-kernel-runtime-handles

@handle = internal addrspace(1) global i64 0, section ".amdgpu.kernel.runtime.handle"
@other = internal addrspace(1) global i64 0

define internal amdgpu_kernel void @exported() !associated !{ptr addrspace(1) @handle} {
  ret void
}

define internal amdgpu_kernel void @kept() !associated !{ptr addrspace(1) @other} {
  ret void
}
