// Command: fir-opt --cuf-predefined-var-to-gpu
// Only device code changes, and only indices have 1 added.

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
func.func @device() -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
  %blockidx_address = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!dim3>
  %blockidx = fir.declare %blockidx_address {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %griddim_address = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!dim3>
  %griddim = fir.declare %griddim_address {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  %blockidx_z = fir.coordinate_of %blockidx, z : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %griddim_y = fir.coordinate_of %griddim, y : (!fir.ref<!dim3>) -> !fir.ref<i32>
  %a = fir.load %blockidx_z : !fir.ref<i32>
  %b = fir.load %griddim_y : !fir.ref<i32>
  %sum = arith.addi %a, %b : i32
  return %sum : i32
}
func.func @host() {
  %threadidx_address = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!dim3>
  %threadidx = fir.declare %threadidx_address {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
  return
}
