// Command: fir-opt
// Oracle: lowgate
// Every error is reported, with its place.

func.func @f(%x: f32, %p: !fir.ref<i32>, %n: index) -> i32 {
  %early = arith.addf %late, %x : f32
  %late = fir.convert %x : (f32) -> f32
  %0 = fir.convert %x : (f32) -> !fir.ref<f32>
  fir.store %x to %p : !fir.ref<i32>
  %1 = fir.shape %n : (index) -> !fir.shape<2>
  %2 = fir.declare %p : (!fir.ref<i32>) -> !fir.ref<i32>
  %3 = fir.box_addr %p : (!fir.ref<i32>) -> !fir.ref<i32>
  call @g() : () -> ()
  return
}
func.func private @f()
