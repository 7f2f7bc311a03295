; Title: Inlining prunes what a constant argument rules out
; Command: opt -S -passes=always-inline
; Step: always-inline
; Look for: Only the branch for `true` is copied, and the `noalias` parameters live on as alias scopes.

define internal void @put(ptr noalias %to, ptr noalias %from, i1 %negate) alwaysinline {
entry:
  %value = load float, ptr %from
  br i1 %negate, label %flip, label %done
flip:
  %negated = fneg float %value
  br label %done
done:
  %result = phi float [ %value, %entry ], [ %negated, %flip ]
  store float %result, ptr %to
  ret void
}

define void @negate(ptr %out, ptr %in) {
  call void @put(ptr %out, ptr %in, i1 true)
  ret void
}
