; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-always-inline

@gds = addrspace(2) global i32 poison
@other.name = internal alias void (), ptr @plain

define void @leaf() noinline {
  store i32 0, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @gds, i32 2)
  ret void
}

define void @middle() {
  call void @leaf()
  ret void
}

define void @plain() {
  ret void
}

define amdgpu_kernel void @kernel() {
  call void @middle()
  call void @other.name()
  ret void
}
