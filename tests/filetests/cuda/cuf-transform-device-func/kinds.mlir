// Command: fir-opt --cuf-transform-device-func=compute-capability=90
// Each kind of procedure, and a host function that device code calls.

func.func private @plain(i32)
func.func private @elsewhere() attributes {cuf.proc_attr = #cuf.cuda_proc<global>}
func.func @both(%n: i32) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<host_device>} {
  return %n : i32
}
func.func @helper(%n: i32 {fir.bindc_name = "n"}) attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
  cf.br ^exit
^exit:
  fir.call @plain(%n) : (i32) -> ()
  return
}
func.func @kernel(%n: i32 {fir.bindc_name = "n"}) attributes {cuf.launch_bounds = #cuf.launch_bounds<maxTPB = 64, minBPM = 2, upperBoundClusterSize = 4>, cuf.proc_attr = #cuf.cuda_proc<grid_global>} {
  fir.call @helper(%n) : (i32) -> ()
  return
}
