// Command: fir-opt --cuf-convert
// Oracle: lowgate

module attributes {llvm.data_layout = "e"} {
  func.func @copy(%from: !fir.ref<f32>, %to: !fir.ref<!fir.box<!fir.heap<f32>>>, %n: index) {
    %shape = fir.shape %n : (index) -> !fir.shape<1>
    %declared = fir.declare %from(%shape) {uniq_name = "from"} : (!fir.ref<f32>, !fir.shape<1>) -> !fir.ref<f32>
    cuf.data_transfer %declared to %to {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<f32>, !fir.ref<!fir.box<!fir.heap<f32>>>
    return
  }
}
