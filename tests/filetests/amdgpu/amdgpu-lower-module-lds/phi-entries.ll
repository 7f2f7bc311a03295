; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-lower-module-lds -amdgpu-lower-module-lds-strategy=table
; Two entries for one block get one address. The kernel reaches the function through a cycle of calls.

@lds = addrspace(3) global [4 x i32] poison

define void @f(i32 %n) {
entry:
  switch i32 %n, label %again [ i32 0, label %end  i32 1, label %end ]
again:
  call void @g(i32 %n)
  br label %end
end:
  %p = phi ptr addrspace(3) [ getelementptr (i8, ptr addrspace(3) @lds, i32 4), %entry ], [ getelementptr (i8, ptr addrspace(3) @lds, i32 4), %entry ], [ null, %again ]
  store i32 0, ptr addrspace(3) %p
  ret void
}

define void @g(i32 %n) {
  call void @f(i32 %n)
  ret void
}

define amdgpu_kernel void @k() {
  call void @g(i32 2)
  ret void
}
