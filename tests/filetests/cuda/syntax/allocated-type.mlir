// Command: fir-opt
// Oracle: lowgate

func.func @f() {
  %0 = "fir.alloca"() <{in_type = i32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<f32>
  return
}
