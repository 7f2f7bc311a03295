// Command: fir-opt --cuf-compute-shared-memory
// Oracle: lowgate
// A logical is as big as its kind.

module attributes {gpu.container_module, llvm.data_layout = "e-i64:64-f80:128"} {
  gpu.module @cuda_device_mod {
    gpu.func @flags(%n: index) kernel {
      %0 = cuf.shared_memory !fir.array<?x!fir.logical<2>>, %n : index -> !fir.ref<!fir.array<?x!fir.logical<2>>>
      gpu.return
    }
  }
}
