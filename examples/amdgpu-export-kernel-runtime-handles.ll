; Title: A runtime handle is exported
; Command: lower -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; Step: amdgpu-export-kernel-runtime-handles
; Look for: The handle and its kernel lose `internal`, so that the runtime can find them by name.

@block.handle = internal addrspace(1) externally_initialized constant { ptr, i32, i32 } zeroinitializer, section ".amdgpu.kernel.runtime.handle"

define internal amdgpu_kernel void @block() !associated !0 {
  ret void
}

!0 = !{ptr addrspace(1) @block.handle}
