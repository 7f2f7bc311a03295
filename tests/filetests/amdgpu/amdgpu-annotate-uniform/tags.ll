; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-annotate-uniform

; Loads with one tag share an answer, whatever their addresses. Those with another tag, or none, do not.
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(1) %r) {
  store float 0.0, ptr addrspace(1) %r, !tbaa !4
  call void @llvm.amdgcn.s.barrier()
  %a = load i32, ptr addrspace(1) %p, !tbaa !3
  %b = load i32, ptr addrspace(1) %q, !tbaa !3
  %c = load i32, ptr addrspace(1) %q, !tbaa !4
  %d = load i32, ptr addrspace(1) %q
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
