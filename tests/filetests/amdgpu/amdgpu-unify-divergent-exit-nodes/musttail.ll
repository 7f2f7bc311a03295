; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-unify-divergent-exit-nodes
; Oracle: lowgate

define ptr @f(i1 %c) {
  br i1 %c, label %again, label %done

again:
  %result = musttail call ptr @f(i1 false)
  %cast = bitcast ptr %result to ptr
  ret ptr %cast

done:
  ret ptr null
}
