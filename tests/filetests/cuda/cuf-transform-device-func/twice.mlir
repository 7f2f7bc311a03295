// Command: fir-opt --cuf-transform-device-func --cuf-transform-device-func
// Oracle: lowgate
// The second run is refused.

func.func @kernel() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  return
}
