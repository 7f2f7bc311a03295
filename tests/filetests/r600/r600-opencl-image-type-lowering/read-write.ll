; Command: opt -S -mtriple=r600 -mcpu=cypress -passes=r600-opencl-image-type-lowering
; Oracle: lowgate

declare i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1))

define amdgpu_kernel void @kernel(ptr addrspace(1) %a, ptr addrspace(1) %b, i1 %c) !kernel_arg_access_qual !{!"read_write", !"read_only", !"none"} !kernel_arg_type !{!"image2d_t", !"image2d_t", !"bool"} {
  %either = select i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %b
  %width = call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1) %either)
  ret void
}
