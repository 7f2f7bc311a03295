; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-unify-divergent-exit-nodes

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %outside = icmp uge i32 %lane, %count
  br i1 %outside, label %skip, label %work

skip:
  store i32 0, ptr addrspace(1) %out
  ret void

work:
  store i32 %lane, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @endless(ptr addrspace(1) %out, i1 %broken) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %low = icmp ult i32 %lane, 16
  br i1 %low, label %spin, label %rest

spin:
  store i32 1, ptr addrspace(1) %out
  br label %spin

rest:
  br i1 %broken, label %trap, label %done

trap:
  unreachable

done:
  ret void
}
