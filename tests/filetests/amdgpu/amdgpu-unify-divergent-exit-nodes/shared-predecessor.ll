; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-unify-divergent-exit-nodes

; `%found` stays for `%test`, which returns another value on its other edge.
define i32 @search(i1 %skip, i32 %key) {
entry:
  br i1 %skip, label %found, label %test
test:
  %negative = icmp slt i32 %key, 0
  br i1 %negative, label %missing, label %found
found:
  %index = phi i32 [ %key, %test ], [ 7, %entry ]
  ret i32 %index
missing:
  ret i32 -1
}

define void @no_targets(i1 %stop, ptr %to) {
entry:
  br i1 %stop, label %jump, label %done
jump:
  indirectbr ptr %to, []
done:
  store i8 0, ptr %to
  ret void
}

define i32 @two_edges(i1 %skip, i32 %key) {
entry:
  br i1 %skip, label %found, label %test
test:
  switch i32 %key, label %missing [ i32 3, label %found i32 9, label %found ]
found:
  %index = phi i32 [ 1, %test ], [ 1, %test ], [ %key, %entry ]
  ret i32 %index
missing:
  ret i32 -1
}

define i32 @undef_and_poison(i1 %fails) {
entry:
  br i1 %fails, label %trap, label %done
trap:
  unreachable
done:
  ret i32 undef
}
