; Title: A private array becomes a vector in registers
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-promote-alloca-to-vector
; Step: amdgpu-promote-alloca-to-vector
; Look for: The loop carries the whole array in a phi, and the variable index selects a lane. The remarks say why `%log` stays.

declare void @report(ptr addrspace(5))

define amdgpu_kernel void @squares(ptr addrspace(1) %out, i32 %pick) {
entry:
  %table = alloca [4 x i32], addrspace(5)
  %log = alloca [4 x i32], addrspace(5)
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %next, %fill ]
  %slot = getelementptr inbounds [4 x i32], ptr addrspace(5) %table, i32 0, i32 %i
  %square = mul i32 %i, %i
  store i32 %square, ptr addrspace(5) %slot
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %fill, label %done
done:
  %chosen = getelementptr inbounds [4 x i32], ptr addrspace(5) %table, i32 0, i32 %pick
  %value = load i32, ptr addrspace(5) %chosen
  store i32 %value, ptr addrspace(1) %out
  call void @report(ptr addrspace(5) %log)
  ret void
}
