// Command: fir-opt --cuf-compute-shared-memory
// Static variables of several types, and dynamic ones after each other.

module attributes {gpu.container_module, llvm.data_layout = "e-i64:64-f80:128"} {
  gpu.module @cuda_device_mod {
    gpu.func @fixed() kernel {
      %0 = cuf.shared_memory !fir.array<3x!fir.type<t{a:f64,b:i8}>> {bindc_name = "padded"} -> !fir.ref<!fir.array<3x!fir.type<t>>>
      %1 = cuf.shared_memory !fir.char<2,5> align 16 {bindc_name = "text"} -> !fir.ref<!fir.char<2,5>>
      gpu.return
    }
    gpu.func @sized(%n: index) kernel {
      %0 = cuf.shared_memory !fir.array<?x?xi16>, %n, %n : index, index -> !fir.ref<!fir.array<?x?xi16>>
      %1 = cuf.shared_memory !fir.array<?xcomplex<f64>>, %n : index -> !fir.ref<!fir.array<?xcomplex<f64>>>
      gpu.return
    }
  }
}
