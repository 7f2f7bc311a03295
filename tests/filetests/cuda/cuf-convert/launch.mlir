// Command: fir-opt --cuf-convert=allocation-conversion=false
// A launch with clusters and a stream. The allocation stays.

module attributes {gpu.container_module, llvm.data_layout = "e-i64:64-f80:128"} {
  gpu.module @cuda_device_mod {
    gpu.func @k(%p: !fir.ref<f32>) kernel {
      gpu.return
    }
  }

  func.func private @k(!fir.ref<f32>) attributes {cuf.cluster_dims = #cuf.cluster_dims<x = 2, y = 1, z = 1>}
  func.func @host(%n: i32, %stream: !fir.ref<i64>) {
    %0 = cuf.alloc f32 {data_attr = #cuf.cuda<device>} -> !fir.ref<f32>
    cuf.kernel_launch @k<<<%n, %n, %n, %n, %n, %n, %n, %stream : !fir.ref<i64>>>>(%0) : (!fir.ref<f32>)
    return
  }
}
