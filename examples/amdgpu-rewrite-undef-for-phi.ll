; Title: A half-defined phi takes its one value
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-rewrite-undef-for-phi
; Step: amdgpu-rewrite-undef-for-phi
; Look for: `%value` is uniform, so the lanes that bring `poison` take `%scalar` too.

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %scalar) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %low = icmp ult i32 %lane, 16
  br i1 %low, label %then, label %join

then:
  br label %join

join:
  %value = phi i32 [ %scalar, %entry ], [ poison, %then ]
  store i32 %value, ptr addrspace(1) %out
  ret void
}
