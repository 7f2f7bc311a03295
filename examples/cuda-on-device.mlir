// Title: One function for host and device
// Command: lower
// Step: cuf-function-rewrite
// Look for: `on_device()` is true in one copy and false in the other, so each folds to its own constant.
//
//   attributes(host, device) integer function lanes()
//     lanes = merge(32, 1, on_device())
//   end function

func.func private @on_device() -> !fir.logical<4>

func.func @_QPlanes() -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<host_device>} {
  %warp = arith.constant 32 : i32
  %single = arith.constant 1 : i32
  %answer = fir.call @on_device() : () -> !fir.logical<4>
  %is_device = fir.convert %answer : (!fir.logical<4>) -> i1
  %lanes = arith.select %is_device, %warp, %single : i32
  return %lanes : i32
}
