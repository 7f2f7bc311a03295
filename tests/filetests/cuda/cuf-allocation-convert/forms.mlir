// Command: fir-opt --cuf-allocation-convert
// Each form of allocation, on the host and on the device.

!box = !fir.box<!fir.heap<!fir.array<?x?xf32>>>

module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>>} {
  func.func @host(%n: index, %message: !fir.box<none>, %stream: !fir.ref<i64>, %source: !box) {
    %0 = cuf.alloc !box {data_attr = #cuf.cuda<device>} -> !fir.ref<!box>
    %1 = cuf.alloc !fir.array<?x!fir.type<t{a:i8,b:f64}>>, %n : index {data_attr = #cuf.cuda<managed>} -> !fir.ref<!fir.array<?x!fir.type<t>>>
    %2 = cuf.allocate %0 : !fir.ref<!box> errmsg(%message : !fir.box<none>) stream(%stream : !fir.ref<i64>) {data_attr = #cuf.cuda<device>, hasStat} -> i32
    %3 = cuf.allocate %0 : !fir.ref<!box> source(%source : !box) {data_attr = #cuf.cuda<device>, hasDoubleDescriptor, pointer} -> i32 loc(unknown)
    %4 = cuf.deallocate %0 : !fir.ref<!box> {data_attr = #cuf.cuda<device>} -> i32 loc("a/path/that/is/named/by/its/digest.cuf":12:3)
    cuf.free %1 : !fir.ref<!fir.array<?x!fir.type<t>>> {data_attr = #cuf.cuda<managed>}
    cuf.free %0 : !fir.ref<!box> {data_attr = #cuf.cuda<device>}
    return
  }
  func.func @device() attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = cuf.alloc i32 {bindc_name = "i", data_attr = #cuf.cuda<device>} -> !fir.ref<i32>
    cuf.free %0 : !fir.ref<i32> {data_attr = #cuf.cuda<device>}
    return
  }
}
