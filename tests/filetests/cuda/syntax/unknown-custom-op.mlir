// Command: fir-opt
// Oracle: lowgate
// In custom form it cannot be read.

func.func @f() {
  acme.barrier
  return
}
