; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-unify-metadata
; Oracle: opt-19 -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-unify-metadata

!opencl.spir.version = !{!0, !1}
!llvm.ident = !{!2, !2}
!opencl.compiler.options = !{!3}
!opencl.used.extensions = !{!3, !4}

!0 = !{i32 1, i32 2}
!1 = !{i32 2, i32 0}
!2 = !{!"clang"}
!3 = !{!"a", !"b"}
!4 = !{!"b", !"c"}
