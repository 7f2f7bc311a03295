; Title: A kernel runs the global constructors
; Command: lower -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; Step: amdgpu-lower-ctor-dtor
; Look for: The new kernel `@amdgcn.device.init` walks the array that the linker builds.

@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @set_up, ptr null }]
@seed = addrspace(1) global i32 0

define internal void @set_up() {
  store i32 42, ptr addrspace(1) @seed
  ret void
}
