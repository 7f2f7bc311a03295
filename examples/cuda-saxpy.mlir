// Title: A CUDA Fortran kernel and its launch
// Command: lower
// Step: cuf-transform-device-func
// Look for: The kernel moves into a gpu.module, and an empty function stays on the host to launch it by.
//
//   attributes(global) subroutine saxpy(a, x, y)
//     real, value :: a
//     real :: x(256), y(256)
//     i = threadIdx%x
//     y(i) = a * x(i) + y(i)
//   end subroutine
//
//   subroutine run(x, y)
//     real, device :: x(256), y(256)
//     call saxpy<<<1, 256>>>(2.0, x, y)
//   end subroutine

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!vector = !fir.ref<!fir.array<256xf32>>

func.func @_QPsaxpy(%a: f32, %x: !vector, %y: !vector) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  %builtin = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!dim3>
  %thread = fir.declare %builtin {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %thread_x = fir.coordinate_of %thread, x : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %i = fir.load %thread_x : !fir.ref<i32>
  %length = arith.constant 256 : index
  %shape = fir.shape %length : (index) -> !fir.shape<1>
  %x_i = fir.array_coor %x(%shape) %i : (!vector, !fir.shape<1>, i32) -> !fir.ref<f32>
  %y_i = fir.array_coor %y(%shape) %i : (!vector, !fir.shape<1>, i32) -> !fir.ref<f32>
  %x_value = fir.load %x_i : !fir.ref<f32>
  %y_value = fir.load %y_i : !fir.ref<f32>
  %product = arith.mulf %a, %x_value : f32
  %sum = arith.addf %product, %y_value : f32
  fir.store %sum to %y_i : !fir.ref<f32>
  return
}

func.func @_QPrun(%x: !vector, %y: !vector) {
  %one = arith.constant 1 : i32
  %threads = arith.constant 256 : i32
  %two = arith.constant 2.0 : f32
  cuf.kernel_launch @_QPsaxpy<<<%one, %one, %one, %threads, %one, %one>>>(%two, %x, %y) : (f32, !vector, !vector)
  return
}
