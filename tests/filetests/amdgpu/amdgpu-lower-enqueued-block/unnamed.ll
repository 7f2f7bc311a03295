; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-lower-enqueued-block
; Oracle: opt-19 -S -mtriple=amdgcn-amd-amdhsa -amdgpu-lower-enqueued-block

@blocks = addrspace(1) global [2 x ptr] [ptr @0, ptr @named]

define internal amdgpu_kernel void @0() "enqueued-block" {
  ret void
}

declare amdgpu_kernel void @named() "enqueued-block"
