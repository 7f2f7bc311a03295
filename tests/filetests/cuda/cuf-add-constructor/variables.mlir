// Command: fir-opt --cuf-add-constructor
// Kernels and variables are registered; other functions and pinned data are not.

module attributes {gpu.container_module, llvm.data_layout = "e-i64:64-f80:128"} {
  fir.global @record {data_attr = #cuf.cuda<constant>} : !fir.type<t{a:f64,b:i16}>
  fir.global @nodes {data_attr = #cuf.cuda<managed>} : !fir.box<!fir.heap<!fir.array<?x!fir.type<t>>>>
  fir.global @page_locked {data_attr = #cuf.cuda<pinned>} : i32
  gpu.module @cuda_device_mod {
    gpu.func @kernel() kernel {
      gpu.return
    }
    gpu.func @helper() {
      gpu.return
    }
  }
}
