; Command: opt -S -mtriple=r600 -mcpu=cypress -passes=r600-opencl-image-type-lowering
; Oracle: llc-22 -mtriple=r600 -mcpu=cypress -start-after=amdgpu-always-inline -stop-before=amdgpu-export-kernel-runtime-handles

declare [3 x i32] @llvm.OpenCL.image.get.size.2d(ptr addrspace(1))
declare [2 x i32] @llvm.OpenCL.image.get.format.3d(ptr addrspace(1))
declare i32 @llvm.OpenCL.image.get.resource.id.3d(ptr addrspace(1))
declare i32 @llvm.OpenCL.sampler.get.resource.id(i32)
declare void @use(...)

define amdgpu_kernel void @kernel(ptr addrspace(1) %in, i32 %sampler, ptr addrspace(1) %out) {
  %size = call [3 x i32] @llvm.OpenCL.image.get.size.2d(ptr addrspace(1) %in)
  %format = call [2 x i32] @llvm.OpenCL.image.get.format.3d(ptr addrspace(1) %out)
  %id = call i32 @llvm.OpenCL.image.get.resource.id.3d(ptr addrspace(1) %out)
  %sampler.id = call i32 @llvm.OpenCL.sampler.get.resource.id(i32 %sampler)
  call void (...) @use([3 x i32] %size, [2 x i32] %format, i32 %id, i32 %sampler.id)
  ret void
}

!opencl.kernels = !{!0}

!0 = !{ptr @kernel, !1, !2, !3, !4, !5}
!1 = !{!"kernel_arg_addr_space", i32 1, i32 0, i32 1}
!2 = !{!"kernel_arg_access_qual", !"read_only", !"none", !"write_only"}
!3 = !{!"kernel_arg_type", !"image2d_t", !"sampler_t", !"image3d_t"}
!4 = !{!"kernel_arg_base_type", !"image2d_t", !"sampler_t", !"image3d_t"}
!5 = !{!"kernel_arg_type_qual", !"", !"", !""}
