// Command: fir-opt --cuf-transform-device-func
// Oracle: lowgate
// A binding table needs the function on the host, where it could return nothing.

func.func @area(%x: f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
  return %x : f32
}
fir.global @_QMmE.v.shape constant : (f32) -> f32 {
  %0 = fir.address_of(@area) : (f32) -> f32
  fir.has_value %0 : (f32) -> f32
}
