; Title: Global constructors without sections
; Command: lower -mtriple=nvptx64-nvidia-cuda
; Step: nvptx-lower-ctor-dtor
; Look for: PTX has no `.init_array`, so the constructor and its priority are spelt into the name of a symbol.

@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @set_up, ptr null }]
@seed = addrspace(1) global i32 0

define internal void @set_up() {
  store i32 42, ptr addrspace(1) @seed
  ret void
}
