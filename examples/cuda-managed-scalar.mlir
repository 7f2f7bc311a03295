// Title: A local variable in managed memory
// Command: lower
// Step: cuf-allocation-convert
// Look for: `cuf.alloc` and `cuf.free` become runtime calls, which are told the size, the kind of memory and the source line.
//
//   subroutine tally()
//     integer(8), managed :: total
//     total = 0
//   end subroutine

func.func @_QPtally() {
  %total = cuf.alloc i64 {bindc_name = "total", data_attr = #cuf.cuda<managed>} -> !fir.ref<i64>
  %zero = arith.constant 0 : i64
  fir.store %zero to %total : !fir.ref<i64>
  cuf.free %total : !fir.ref<i64> {data_attr = #cuf.cuda<managed>}
  return
}
