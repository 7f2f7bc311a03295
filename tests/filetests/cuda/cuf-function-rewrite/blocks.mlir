// Command: fir-opt --cuf-function-rewrite
// Like blocks merge; unreachable blocks and idle arguments go.

func.func @f(%n: i32, %a: i32, %b: i32, %p: !fir.ref<i32>) {
  fir.select %n : i32 [1, ^first, 2, ^second, unit, ^loop(%a, %b : i32, i32)]
^first:
  fir.store %a to %p : !fir.ref<i32>
  return
^second:
  fir.store %b to %p : !fir.ref<i32>
  return
^unreachable:
  cf.br ^first
^loop(%idle: i32, %same: i32):
  %next = arith.addi %idle, %n : i32
  fir.call @use(%same) : (i32) -> ()
  cf.br ^loop(%next, %b : i32, i32)
}
