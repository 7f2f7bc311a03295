// Title: A launch becomes a runtime call
// Command: lower
// Step: cuf-gpu-convert-to-llvm
// Look for: The arguments are copied into a struct, and the runtime gets an array of their addresses.
//
// Later in the compiler, when this loop has been outlined and the code is in the llvm dialect:
//
//   subroutine clear(a)
//     real, device :: a(128)
//     !$cuf kernel do <<<1, 128>>>
//     do i = 1, 128
//       a(i) = 0
//     end do
//   end subroutine

module attributes {gpu.container_module} {
  gpu.module @cuda_device_mod {
    llvm.func @clear_cufk_0(%a: !llvm.ptr) attributes {gpu.kernel} {
      %i = nvvm.read.ptx.sreg.tid.x : i32
      %zero = llvm.mlir.constant(0.0 : f32) : f32
      %a_i = llvm.getelementptr %a[%i] : (!llvm.ptr, i32) -> !llvm.ptr, f32
      llvm.store %zero, %a_i : f32, !llvm.ptr
      llvm.return
    }
  }

  llvm.func @clear_cufk_0(!llvm.ptr)

  llvm.func @_QPclear(%a: !llvm.ptr) {
    %one = llvm.mlir.constant(1 : i64) : i64
    %threads = llvm.mlir.constant(128 : i64) : i64
    gpu.launch_func @cuda_device_mod::@clear_cufk_0 blocks in (%one, %one, %one) threads in (%threads, %one, %one) : i64 args(%a : !llvm.ptr)
    llvm.return
  }
}
