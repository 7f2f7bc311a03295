; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-annotate-uniform

define amdgpu_kernel void @f(ptr addrspace(1) %data, i32 %i) {
  store i32 0, ptr addrspace(1) %data
  %byte = and i32 %i, 255
  %after = add nuw nsw i32 %byte, 1
  %wide = sext i32 %after to i64
  %later = getelementptr inbounds i32, ptr addrspace(1) %data, i64 %wide
  %clear = load i32, ptr addrspace(1) %later
  %unsigned = zext i32 %byte to i64
  %anywhere = getelementptr inbounds i32, ptr addrspace(1) %data, i64 %unsigned
  %clobbered = load i32, ptr addrspace(1) %anywhere
  %field = getelementptr inbounds [3 x i32], ptr addrspace(1) %data, i32 %i, i32 1
  %between = load i32, ptr addrspace(1) %field
  ret void
}

define amdgpu_kernel void @wrapping(ptr addrspace(1) %data, i32 %i) {
  %wide = zext i32 %i to i64
  %own = getelementptr i32, ptr addrspace(1) %data, i64 %wide
  store i32 0, ptr addrspace(1) %own
  %after = add i32 %i, 1
  %wide.after = zext i32 %after to i64
  %neighbour = getelementptr i32, ptr addrspace(1) %data, i64 %wide.after
  %clear = load i32, ptr addrspace(1) %neighbour
  ret void
}
