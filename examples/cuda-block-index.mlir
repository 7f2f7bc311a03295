// Title: blockIdx becomes a register
// Command: lower
// Step: cuf-predefined-var-to-gpu
// Look for: The read of `blockIdx%y` becomes one of `ctaid.y`, plus one, since Fortran counts from 1.
//
//   attributes(global) subroutine row_of(row)
//     integer :: row
//     row = blockIdx%y
//   end subroutine

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>

func.func @_QProw_of(%row: !fir.ref<i32>) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  %builtin = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!dim3>
  %block = fir.declare %builtin {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %block_y = fir.coordinate_of %block, y : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %value = fir.load %block_y : !fir.ref<i32>
  fir.store %value to %row : !fir.ref<i32>
  return
}
