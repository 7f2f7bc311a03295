// Command: fir-opt --cuf-add-constructor
// Oracle: lowgate
// The runtime has no entry for it.

module attributes {gpu.container_module, llvm.data_layout = "e-i64:64-f80:128"} {
  fir.global @n {data_attr = #cuf.cuda<managed>} : i32
  gpu.module @cuda_device_mod {
  }
}
