// Command: fir-opt --cuf-add-constructor
// Oracle: lowgate

module attributes {gpu.container_module, llvm.data_layout = "e"} {
  gpu.module @cuda_device_mod {
    gpu.func @cuda_device_mod() kernel {
      gpu.return
    }
  }
}
