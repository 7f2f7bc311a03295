// Title: Allocating and filling a device array
// Command: lower
// Step: cuf-convert
// Look for: Copying an array is one call with a byte count, but filling it with a constant takes two descriptors.
//
//   subroutine stage(host)
//     real :: host(1024)
//     real, device :: work(1024)
//     work = 0.0
//     host = work
//   end subroutine

!array = !fir.ref<!fir.array<1024xf32>>

func.func @_QPstage(%host: !array) {
  %length = arith.constant 1024 : index
  %zero = arith.constant 0.0 : f32
  %shape = fir.shape %length : (index) -> !fir.shape<1>
  %memory = cuf.alloc !fir.array<1024xf32> {bindc_name = "work", data_attr = #cuf.cuda<device>} -> !array
  %work = fir.declare %memory(%shape) {data_attr = #cuf.cuda<device>, uniq_name = "_QFstageEwork"} : (!array, !fir.shape<1>) -> !array
  cuf.data_transfer %zero to %work {transfer_kind = #cuf.cuda_transfer<host_device>} : f32, !array
  cuf.data_transfer %work to %host {transfer_kind = #cuf.cuda_transfer<device_host>} : !array, !array
  cuf.free %work : !array {data_attr = #cuf.cuda<device>}
  return
}
