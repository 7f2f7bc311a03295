// Command: fir-opt --cuf-transform-device-func
// Oracle: lowgate
// The call gives the declaration its types.

func.func @kernel(%x: f32) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  %0 = fir.call @missing(%x) : (f32) -> i64
  return
}
