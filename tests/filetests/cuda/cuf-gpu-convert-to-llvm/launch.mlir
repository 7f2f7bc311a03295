// Command: fir-opt --cuf-gpu-convert-to-llvm
// Operands of FIR types are cast where they are defined.

module attributes {gpu.container_module, llvm.data_layout = "e-i64:64-f80:128"} {
  gpu.module @cuda_device_mod {
    llvm.mlir.global internal @k__shared_mem__tile() {addr_space = 3 : i32} : !llvm.array<8 x i8>
    gpu.func @k(%p: !fir.ref<f32>, %z: complex<f32>, %flag: !fir.logical<4>) kernel {
      %zero = arith.constant 0 : i32
      %tile = cuf.shared_memory[%zero : i32] f64 {bindc_name = "tile", isStatic} -> !fir.ref<f64>
      fir.call @use(%tile) : (!fir.ref<f64>) -> ()
      gpu.return
    }
  }

  llvm.func @k()
  func.func @host(%n: index, %stream: !fir.ref<i64>, %p: !fir.ref<f32>, %z: complex<f32>, %flag: !fir.logical<4>) {
    %token = cuf.stream_cast %stream : !fir.ref<i64>
    gpu.launch_func [%token] @cuda_device_mod::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%p : !fir.ref<f32>, %z : complex<f32>, %flag : !fir.logical<4>) {cuf.proc_attr = #cuf.cuda_proc<grid_global>}
    return
  }
}
