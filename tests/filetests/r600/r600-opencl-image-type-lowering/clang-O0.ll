; Command: lower
; Oracle: lowgate

; static int2 last(read_only image2d_t image) { return get_image_dim(image) - 1; }
; kernel void corner(read_only image2d_t from, write_only image3d_t to, global int4 *out) {
;   *out = (int4)(last(from), get_image_depth(to), get_image_channel_order(to));
; }

target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600"

define dso_local amdgpu_kernel void @corner(ptr addrspace(4) %from, ptr addrspace(4) %to, ptr addrspace(1) noundef align 16 %out) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !7 !kernel_arg_type_qual !8 {
entry:
  %from.addr = alloca ptr addrspace(4), align 4, addrspace(5)
  %to.addr = alloca ptr addrspace(4), align 4, addrspace(5)
  %out.addr = alloca ptr addrspace(1), align 4, addrspace(5)
  store ptr addrspace(4) %from, ptr addrspace(5) %from.addr, align 4
  store ptr addrspace(4) %to, ptr addrspace(5) %to.addr, align 4
  store ptr addrspace(1) %out, ptr addrspace(5) %out.addr, align 4
  %0 = load ptr addrspace(4), ptr addrspace(5) %from.addr, align 4
  %1 = load ptr addrspace(4), ptr addrspace(5) %to.addr, align 4
  %2 = load ptr addrspace(1), ptr addrspace(5) %out.addr, align 4
  call void @__clang_ocl_kern_imp_corner(ptr addrspace(4) %0, ptr addrspace(4) %1, ptr addrspace(1) noundef align 16 %2) #4
  ret void
}

define dso_local void @__clang_ocl_kern_imp_corner(ptr addrspace(4) %from, ptr addrspace(4) %to, ptr addrspace(1) noundef align 16 %out) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !7 !kernel_arg_type_qual !8 {
entry:
  %from.addr = alloca ptr addrspace(4), align 4, addrspace(5)
  %to.addr = alloca ptr addrspace(4), align 4, addrspace(5)
  %out.addr = alloca ptr addrspace(1), align 4, addrspace(5)
  %.compoundliteral = alloca <4 x i32>, align 16, addrspace(5)
  store ptr addrspace(4) %from, ptr addrspace(5) %from.addr, align 4
  store ptr addrspace(4) %to, ptr addrspace(5) %to.addr, align 4
  store ptr addrspace(1) %out, ptr addrspace(5) %out.addr, align 4
  %0 = load ptr addrspace(4), ptr addrspace(5) %from.addr, align 4
  %call = call <2 x i32> @last(ptr addrspace(4) %0) #4
  %vext = shufflevector <2 x i32> %call, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %vecinit = shufflevector <4 x i32> %vext, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %1 = load ptr addrspace(4), ptr addrspace(5) %to.addr, align 4
  %call1 = call i32 @_Z15get_image_depth14ocl_image3d_wo(ptr addrspace(4) %1) #5
  %vecinit2 = insertelement <4 x i32> %vecinit, i32 %call1, i32 2
  %2 = load ptr addrspace(4), ptr addrspace(5) %to.addr, align 4
  %call3 = call i32 @_Z23get_image_channel_order14ocl_image3d_wo(ptr addrspace(4) %2) #5
  %vecinit4 = insertelement <4 x i32> %vecinit2, i32 %call3, i32 3
  store <4 x i32> %vecinit4, ptr addrspace(5) %.compoundliteral, align 16
  %3 = load <4 x i32>, ptr addrspace(5) %.compoundliteral, align 16
  %4 = load ptr addrspace(1), ptr addrspace(5) %out.addr, align 4
  store <4 x i32> %3, ptr addrspace(1) %4, align 16
  ret void
}

define internal <2 x i32> @last(ptr addrspace(4) %image) #2 {
entry:
  %image.addr = alloca ptr addrspace(4), align 4, addrspace(5)
  store ptr addrspace(4) %image, ptr addrspace(5) %image.addr, align 4
  %0 = load ptr addrspace(4), ptr addrspace(5) %image.addr, align 4
  %call = call <2 x i32> @_Z13get_image_dim14ocl_image2d_ro(ptr addrspace(4) %0) #5
  %sub = sub <2 x i32> %call, splat (i32 1)
  ret <2 x i32> %sub
}

declare dso_local i32 @_Z15get_image_depth14ocl_image3d_wo(ptr addrspace(4)) #3

declare dso_local i32 @_Z23get_image_channel_order14ocl_image3d_wo(ptr addrspace(4)) #3

declare dso_local <2 x i32> @_Z13get_image_dim14ocl_image2d_ro(ptr addrspace(4)) #3

attributes #0 = { convergent noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,256" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { convergent noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,256" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" }
attributes #2 = { convergent noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" }
attributes #3 = { convergent nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" }
attributes #4 = { convergent nounwind }
attributes #5 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{i32 1, i32 1, i32 1}
!5 = !{!"read_only", !"write_only", !"none"}
!6 = !{!"image2d_t", !"image3d_t", !"int4*"}
!7 = !{!"image2d_t", !"image3d_t", !"int __attribute__((ext_vector_type(4)))*"}
!8 = !{!"", !"", !""}
