// Command: fir-opt --cuf-launch-attach-attr
// Only the outlined kernel is marked. Folds to existing values happen on the way.

module attributes {gpu.container_module, llvm.data_layout = "e-i64:64-f80:128"} {
  gpu.module @cuda_device_mod {
    gpu.func @f_cufk_1() kernel {
      gpu.return
    }
    gpu.func @other() kernel {
      gpu.return
    }
  }

  func.func @host(%n: index) {
    %one = arith.constant 1 : index
    %same = arith.muli %n, %one : index
    %two = arith.addi %one, %one : index
    gpu.launch_func @cuda_device_mod::@f_cufk_1 blocks in (%same, %one, %one) threads in (%two, %one, %one)
    gpu.launch_func @cuda_device_mod::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
