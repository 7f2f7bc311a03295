// Command: fir-opt
// Attributes and types are printed in one way, however they are written.

#loop = #llvm.loop_annotation<unroll = <count = 4 : i32>, disableNonforced = true>
module @named attributes {
  t.numbers = [255 : i8, 255 : ui8, -0x10 : si16, 7, 7 : index, true, 170141183460469231731687303715884105727 : i128],
  t.floats = [0.1, 0.1 : f32, 1.0e20 : f32, 0x7FC00000 : f32, 0xFFF0000000000000 : f64, 65504.0 : f16, 1.5 : bf16, 0.1 : f80, 2.5 : f128, 123456789.0],
  t.dense = [dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>, dense<[1.0, 1.0]> : vector<2xf32>, dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>, dense<"0x01000200"> : tensor<2xi16>, dense<> : tensor<0xi1>, array<i1: true, false>, array<f32: 0.5>, array<i64>],
  t.names = ["a\n\"\\\FF", @"not a word"::@inner, {"key word" = unit, b = none}],
  t.types = [tuple<>, (i32) -> (() -> ()), memref<?x4xf32, 3>, !fir.array<*:f32>, !fir.char<2,?>, !fir.type<list(n:i32){next:!fir.box<!fir.ptr<!fir.type<list>>>}>, !fir.type<tight<{a:i8}>>, !hlfir.expr<?x!fir.type<list>?>, !llvm.struct<"s", packed (ptr<3>, array<2 x i8>)>, !llvm.func<void (i32, ...)>],
  t.dialects = [#loop, #fir.var_attrs<target,allocatable>, #arith.fastmath<nnan, contract>, #fir.real<4, 1.5>, #gpu<dim y>, #llvm.target_features<["+a","+b"]>, affine_map<(i, j)[n] -> (j + n, i * 2)>, distinct[7]<>]
} {
}
