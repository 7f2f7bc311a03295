// Command: fir-opt --cuf-gpu-convert-to-llvm
// Oracle: lowgate

module attributes {gpu.container_module, llvm.data_layout = "e"} {
  gpu.module @cuda_device_mod {
    llvm.func @kernel() {
      %start = llvm.mlir.constant(0 : i32) : i32
      %tile = cuf.shared_memory [%start : i32] i32 -> !fir.ref<i32>
      llvm.return
    }
    llvm.mlir.global external @kernel__shared_mem__() : !llvm.array<4 x i8>
  }
}
