; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=infer-address-spaces

@lds = addrspace(3) global [8 x i32] poison

define amdgpu_kernel void @walk(ptr %out, i1 %c) {
entry:
  br label %loop
loop:
  %p = phi ptr [ addrspacecast (ptr addrspace(3) @lds to ptr), %entry ], [ %next, %loop ]
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -4)
  %value = load i32, ptr %aligned
  store volatile i32 %value, ptr %p
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  store i1 %shared, ptr %out
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr align 4 %p, i64 4, i1 false)
  %next = getelementptr inbounds i32, ptr %p, i64 1
  %done = icmp eq ptr %next, getelementptr (i32, ptr addrspacecast (ptr addrspace(3) @lds to ptr), i64 8)
  br i1 %done, label %exit, label %loop
exit:
  %either = select i1 %c, ptr %out, ptr %p
  store i32 0, ptr %either
  ret void
}

define i32 @assumed(ptr %p) {
  %private = call i1 @llvm.amdgcn.is.private(ptr %p)
  call void @llvm.assume(i1 %private)
  %second = getelementptr i32, ptr %p, i64 1
  %value = load i32, ptr %second
  ret i32 %value
}
