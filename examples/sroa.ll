; Title: A struct leaves scratch memory
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=sroa
; Step: sroa
; Look for: `%ray` becomes its fields, and its `memcpy` becomes loads. `%table` has a variable index, so it stays.

%Ray = type { float, float, i32 }

define amdgpu_kernel void @advance(ptr addrspace(1) %rays, ptr addrspace(1) %out) {
  %ray = alloca %Ray, addrspace(5)
  %table = alloca [2 x float], addrspace(5)
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) %ray, ptr addrspace(1) align 4 %rays, i64 12, i1 false)
  %origin = load float, ptr addrspace(5) %ray
  %speed.at = getelementptr %Ray, ptr addrspace(5) %ray, i32 0, i32 1
  %speed = load float, ptr addrspace(5) %speed.at
  %axis.at = getelementptr %Ray, ptr addrspace(5) %ray, i32 0, i32 2
  %axis = load i32, ptr addrspace(5) %axis.at
  store float %origin, ptr addrspace(5) %table
  %second = getelementptr float, ptr addrspace(5) %table, i32 1
  store float %speed, ptr addrspace(5) %second
  %chosen = getelementptr float, ptr addrspace(5) %table, i32 %axis
  %value = load float, ptr addrspace(5) %chosen
  store float %value, ptr addrspace(1) %out
  ret void
}
