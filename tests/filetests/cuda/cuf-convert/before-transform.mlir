// Command: fir-opt --cuf-convert
// Oracle: lowgate
// The kernel has not been moved yet.

func.func @host(%n: i32) {
  cuf.kernel_launch @k<<<%n, %n, %n, %n, %n, %n>>>()
  return
}
