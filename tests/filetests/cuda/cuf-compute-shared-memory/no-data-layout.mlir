// Command: fir-opt --cuf-compute-shared-memory
// Oracle: lowgate
// Sizes are never guessed.

gpu.module @cuda_device_mod {
  gpu.func @k() kernel {
    %0 = cuf.shared_memory i64 {bindc_name = "n"} -> !fir.ref<i64>
    gpu.return
  }
}
