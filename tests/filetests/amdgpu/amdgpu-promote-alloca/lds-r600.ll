; Command: opt -S -mtriple=r600 -mcpu=cypress -passes=amdgpu-promote-alloca

define amdgpu_kernel void @merged(i1 %which, i32 %i) #0 {
  %a = alloca [2 x { i32 }], align 4, addrspace(5)
  %b = alloca { i64 }, align 8, addrspace(5)
  %unbounded = alloca { i32 }, addrspace(5)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %a)
  %element = getelementptr inbounds { i32 }, ptr addrspace(5) %a, i32 %i
  %maybe = select i1 %which, ptr addrspace(5) %element, ptr addrspace(5) null
  %is_null = icmp eq ptr addrspace(5) %maybe, null
  store i1 %is_null, ptr addrspace(5) %element
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) align 8 %b, ptr addrspace(5) %a, i32 8, i1 false)
  %anywhere = getelementptr i8, ptr addrspace(5) %unbounded, i32 %i
  store i8 0, ptr addrspace(5) %anywhere
  ret void
}

define amdgpu_kernel void @given_lds(ptr addrspace(3) %shared) #0 {
  %a = alloca { i32 }, addrspace(5)
  store i32 0, ptr addrspace(5) %a
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" "amdgpu-no-workitem-id-y" }
