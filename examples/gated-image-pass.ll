; Title: A pass gated to one target
; Command: lower -mtriple=r600
; Compare: lower -mtriple=amdgcn-amd-amdhsa
; Look for: The steps whose gates differ. Only r600 answers `get_image_width` from a new argument, and only amdgcn loads its arguments.

define amdgpu_kernel void @width(ptr addrspace(4) %image, ptr addrspace(1) %out) !kernel_arg_addr_space !0 !kernel_arg_access_qual !1 !kernel_arg_type !2 !kernel_arg_base_type !2 !kernel_arg_type_qual !3 {
  %width = call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(4) %image)
  store i32 %width, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(4))

!0 = !{i32 1, i32 1}
!1 = !{!"read_only", !"none"}
!2 = !{!"image2d_t", !"int*"}
!3 = !{!"", !""}
