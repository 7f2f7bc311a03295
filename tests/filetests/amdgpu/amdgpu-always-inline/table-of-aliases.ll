; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-always-inline

@a = internal alias void (), ptr @f
@b = internal alias void (), ptr @a
@kept = alias void (), ptr @f
@table = addrspace(1) global [4 x ptr] [ptr @a, ptr @kept, ptr getelementptr (i8, ptr @b, i64 4), ptr @f]

define void @f() {
  ret void
}

!named = !{!0}
!0 = !{ptr getelementptr (i8, ptr @a, i64 8)}
