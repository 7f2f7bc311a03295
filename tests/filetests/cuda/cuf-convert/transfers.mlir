// Command: fir-opt --cuf-convert
// With and without descriptors, from constants, and to a global.

!box = !fir.box<!fir.heap<!fir.array<?x?xf32>>>

module attributes {llvm.data_layout = "e-i64:64-f80:128"} {
  fir.global @grid {data_attr = #cuf.cuda<device>} : !box
  fir.global @count {data_attr = #cuf.cuda<device>} : i32
  func.func @host(%n: index, %a: !fir.ref<!fir.array<?x?xf32>>) {
    %one = arith.constant 1 : i32
    %shape = fir.shape %n, %n : (index, index) -> !fir.shape<2>
    %array = fir.declare %a(%shape) {uniq_name = "a"} : (!fir.ref<!fir.array<?x?xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<?x?xf32>>
    %0 = fir.address_of(@grid) : !fir.ref<!box>
    %grid = fir.declare %0 {uniq_name = "grid"} : (!fir.ref<!box>) -> !fir.ref<!box>
    %1 = fir.address_of(@count) : !fir.ref<i32>
    %count = fir.declare %1 {uniq_name = "count"} : (!fir.ref<i32>) -> !fir.ref<i32>
    cuf.data_transfer %one to %count {transfer_kind = #cuf.cuda_transfer<host_device>} : i32, !fir.ref<i32>
    cuf.data_transfer %one to %grid {transfer_kind = #cuf.cuda_transfer<host_device>} : i32, !fir.ref<!box>
    cuf.data_transfer %grid to %array {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!box>, !fir.ref<!fir.array<?x?xf32>>
    cuf.data_transfer %array to %array, %shape : !fir.shape<2> {transfer_kind = #cuf.cuda_transfer<device_device>} : !fir.ref<!fir.array<?x?xf32>>, !fir.ref<!fir.array<?x?xf32>>
    cuf.sync_descriptor @grid
    return
  }
}
