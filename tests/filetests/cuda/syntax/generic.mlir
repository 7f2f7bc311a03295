// Command: fir-opt --mlir-print-op-generic
// Properties, their defaults, and numbers that are never used twice.

func.func @f(%p: !fir.ref<i32>) {
  %0 = "fir.declare"(%p) {operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, uniq_name = "p", extra.note} : (!fir.ref<i32>) -> !fir.ref<i32>
  %one = arith.constant 1 : i32
  %1 = arith.addi %one, %one : i32
  return
}
fir.global common @g(0 : i32) target : i32
llvm.func @h(%a: i32) {
  %0 = llvm.add %a, %a overflow<nsw> : i32
  llvm.return
}
