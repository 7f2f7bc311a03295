; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-unify-divergent-exit-nodes
; Oracle: lowgate

define void @f(i1 %c) {
  br i1 %c, label %slow, label %fast
slow:
  call void (...) @llvm.experimental.deoptimize.isVoid() [ "deopt"() ]
  ret void
fast:
  ret void
}
