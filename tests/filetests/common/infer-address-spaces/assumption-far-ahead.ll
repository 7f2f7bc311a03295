; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=infer-address-spaces
; An assumption holds for the fourteen instructions before it, and no more.

define void @f(ptr %p) {
  %q1 = getelementptr i32, ptr %p, i32 1
  store i32 0, ptr %q1
  %q2 = getelementptr i32, ptr %p, i32 2
  store i32 0, ptr %q2
  %q3 = getelementptr i32, ptr %p, i32 3
  store i32 0, ptr %q3
  %q4 = getelementptr i32, ptr %p, i32 4
  store i32 0, ptr %q4
  %q5 = getelementptr i32, ptr %p, i32 5
  store i32 0, ptr %q5
  %q6 = getelementptr i32, ptr %p, i32 6
  store i32 0, ptr %q6
  %q7 = getelementptr i32, ptr %p, i32 7
  store i32 0, ptr %q7
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  call void @llvm.assume(i1 %shared)
  ret void
}
