// Title: The launch of an outlined loop is marked
// Command: fir-opt --cuf-launch-attach-attr
// Step: cuf-launch-attach-attr
// Look for: Only the launch of `@touch_cufk_0`, whose name says that it was a loop, gains `cuf.proc_attr`.
//
// After this loop has been outlined, beside a kernel that did not come from CUDA Fortran:
//
//   !$cuf kernel do <<<1, 1>>>
//   do i = 1, 1
//   end do

module attributes {gpu.container_module} {
  gpu.module @cuda_device_mod {
    gpu.func @touch_cufk_0() kernel {
      gpu.return
    }
    gpu.func @foreign() kernel {
      gpu.return
    }
  }

  func.func @_QPtouch() {
    %one = arith.constant 1 : index
    gpu.launch_func @cuda_device_mod::@touch_cufk_0 blocks in (%one, %one, %one) threads in (%one, %one, %one)
    gpu.launch_func @cuda_device_mod::@foreign blocks in (%one, %one, %one) threads in (%one, %one, %one)
    return
  }
}
