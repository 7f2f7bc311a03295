; Command: opt -S -mtriple=amdgcn-amd-amdhsa -amdgpu-lower-module-lds-strategy=hybrid -passes=amdgpu-lower-module-lds

@byte = addrspace(3) global i8 poison, align 4
@pair = addrspace(3) global [2 x i16] poison
@rare = addrspace(3) global [3 x i32] poison
@own = addrspace(3) global i64 poison
@dynamic = external addrspace(3) global [0 x i32], align 8
@llvm.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(3) @pair to ptr)], section "llvm.metadata"

define void @common() "amdgpu-no-lds-kernel-id" {
  store i8 1, ptr addrspace(3) @byte, align 1
  store i16 2, ptr addrspacecast (ptr addrspace(3) getelementptr (i16, ptr addrspace(3) @pair, i32 1) to ptr), align 1
  ret void
}

define void @seldom() {
  store i32 3, ptr addrspace(3) @rare
  store i32 4, ptr addrspace(3) @dynamic
  ret void
}

define amdgpu_kernel void @a() {
  call void @common()
  ret void
}

define amdgpu_kernel void @b() {
  call void @common()
  call void @seldom()
  ret void
}

define amdgpu_kernel void @c() {
  store i64 5, ptr addrspace(3) @own
  call void @seldom()
  ret void
}
