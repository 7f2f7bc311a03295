// Command: fir-opt --cuf-convert
// Oracle: lowgate

module attributes {gpu.container_module, llvm.data_layout = "e"} {
  gpu.module @cuda_device_mod {
    gpu.func @work(%n: i32) {
      gpu.return
    }
  }
  func.func @host(%one: i32, %x: i32) {
    cuf.kernel_launch @cuda_device_mod::@work<<<%one, %one, %one, %one, %one, %one>>>(%x) : (i32)
    return
  }
}
