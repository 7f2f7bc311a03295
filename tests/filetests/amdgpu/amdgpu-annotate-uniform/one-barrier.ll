; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-annotate-uniform
; Loads behind the same barrier differ by object and by offset, so one search does not answer for all.

@lds = addrspace(3) global i32 poison

define amdgpu_kernel void @k(ptr addrspace(1) noalias %read, ptr addrspace(1) %written) {
  %second = getelementptr i32, ptr addrspace(1) %written, i32 1
  %third = getelementptr i32, ptr addrspace(1) %written, i32 2
  store i32 0, ptr addrspace(1) %second
  store i32 0, ptr addrspace(3) @lds
  fence syncscope("workgroup") acquire
  %other.object = load i32, ptr addrspace(1) %read
  %before = load i32, ptr addrspace(1) %written
  %same = load i32, ptr addrspace(1) %second
  %after = load i32, ptr addrspace(1) %third
  %across = load i64, ptr addrspace(1) %written
  ret void
}
