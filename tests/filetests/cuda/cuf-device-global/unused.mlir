// Command: fir-opt --cuf-device-global
// A global that device code only declares stays on the host.

fir.global @declared : i32
fir.global @read : i32
fir.global @page_locked {data_attr = #cuf.cuda<pinned>} : i32
func.func @device() -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
  %0 = fir.address_of(@declared) : !fir.ref<i32>
  %1 = fir.declare %0 {uniq_name = "declared"} : (!fir.ref<i32>) -> !fir.ref<i32>
  %2 = fir.address_of(@read) : !fir.ref<i32>
  %3 = fir.load %2 : !fir.ref<i32>
  return %3 : i32
}
