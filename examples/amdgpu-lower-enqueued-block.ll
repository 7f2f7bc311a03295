; Title: An enqueued block gets a runtime handle
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-lower-enqueued-block
; Step: amdgpu-lower-enqueued-block
; Look for: The call passes a handle, which the runtime fills in, where it passed the kernel.

declare void @enqueue(ptr)

define amdgpu_kernel void @parent() {
  call void @enqueue(ptr @child)
  ret void
}

define internal amdgpu_kernel void @child() "enqueued-block" {
  ret void
}
