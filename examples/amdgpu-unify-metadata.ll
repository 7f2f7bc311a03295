; Title: Metadata that linking repeated
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-unify-metadata
; Step: amdgpu-unify-metadata
; Look for: The first OpenCL version stays, and each extension is listed once.

!opencl.ocl.version = !{!0, !1}
!opencl.used.extensions = !{!2, !3}

!0 = !{i32 2, i32 0}
!1 = !{i32 1, i32 2}
!2 = !{!"cl_khr_fp16", !"cl_khr_fp64"}
!3 = !{!"cl_khr_fp64"}
