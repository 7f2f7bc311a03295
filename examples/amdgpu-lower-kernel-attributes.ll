; Title: A required work-group size is a constant
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-lower-kernel-attributes
; Step: amdgpu-lower-kernel-attributes
; Look for: The size that `get_local_size(0)` loads is known to be 64.

define amdgpu_kernel void @local_size(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %field = getelementptr i8, ptr addrspace(4) %implicit, i64 12
  %size = load i16, ptr addrspace(4) %field
  store i16 %size, ptr addrspace(1) %out
  ret void
}

!0 = !{i32 64, i32 1, i32 1}
