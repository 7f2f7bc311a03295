// Command: fir-opt --cuf-predefined-var-to-gpu
// Oracle: lowgate
// One component, and a whole variable, are passed by reference.

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
func.func @kernel() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  %threadidx_address = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!dim3>
  %threadidx = fir.declare %threadidx_address {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %blockdim_address = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!dim3>
  %blockdim = fir.declare %blockdim_address {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %threadidx_x = fir.coordinate_of %threadidx, x : (!fir.ref<!dim3>) -> !fir.ref<i32>
  fir.call @take(%threadidx_x, %blockdim) : (!fir.ref<i32>, !fir.ref<!dim3>) -> ()
  return
}
