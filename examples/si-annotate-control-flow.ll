; Title: Lanes are switched off and on
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=structurizecfg,si-annotate-control-flow
; Step: si-annotate-control-flow
; Look for: `llvm.amdgcn.if` and `llvm.amdgcn.else` mask lanes off, and `llvm.amdgcn.end.cf` restores them.

define amdgpu_kernel void @choose(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %low = icmp ult i32 %lane, 16
  br i1 %low, label %then, label %else

then:
  %a = mul i32 %lane, 3
  br label %join

else:
  %b = udiv i32 %lane, 5
  br label %join

join:
  %value = phi i32 [ %a, %then ], [ %b, %else ]
  store i32 %value, ptr addrspace(1) %out
  ret void
}
