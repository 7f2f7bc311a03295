; ModuleID = 'corner.cl'
source_filename = "corner.cl"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: write)
define dso_local amdgpu_kernel void @corner(ptr addrspace(4) %picture, ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %out) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
entry:
  %call.i = tail call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(4) %picture) #3
  %call1.i = tail call i32 @_Z16get_image_height14ocl_image2d_ro(ptr addrspace(4) %picture) #3
  %mul.i = mul nsw i32 %call1.i, %call.i
  store i32 %mul.i, ptr addrspace(1) %out, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: write)
define dso_local void @__clang_ocl_kern_imp_corner(ptr addrspace(4) %picture, ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %out) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
entry:
  %call = tail call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(4) %picture) #3
  %call1 = tail call i32 @_Z16get_image_height14ocl_image2d_ro(ptr addrspace(4) %picture) #3
  %mul = mul nsw i32 %call1, %call
  store i32 %mul, ptr addrspace(1) %out, align 4, !tbaa !4
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(4)) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local i32 @_Z16get_image_height14ocl_image2d_ro(ptr addrspace(4)) local_unnamed_addr #2

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: write) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: write) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 2}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{i32 1, i32 1}
!9 = !{!"read_only", !"none"}
!10 = !{!"image2d_t", !"int*"}
!11 = !{!"", !""}
