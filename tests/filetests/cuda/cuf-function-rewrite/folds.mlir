// Command: fir-opt --cuf-function-rewrite
// What the greedy driver does besides answering the call.

func.func @f(%n: i32, %x: f32, %p: !fir.ref<i32>, %v: !fir.ref<i32, volatile>) {
  %answer = fir.call @on_device() : () -> !fir.logical<4>
  %flag = fir.convert %answer : (!fir.logical<4>) -> i1
  %unused = fir.load %p : !fir.ref<i32>
  %kept = fir.load %v : !fir.ref<i32, volatile>
  fir.if %flag {
    %seven = arith.constant 7 : i32
    %minus_two = arith.constant -2 : i32
    %0 = arith.muli %seven, %n : i32
    %1 = arith.floordivsi %seven, %minus_two : i32
    %2 = arith.cmpi slt, %seven, %n : i32
    %3 = arith.subi %n, %n : i32
    %4 = arith.divsi %seven, %3 : i32
    %5 = arith.shrui %minus_two, %seven : i32
    %6 = arith.sitofp %seven : i32 to f32
    %7 = math.sqrt %6 : f32
    %8 = arith.divf %6, %6 : f32
    %9 = arith.mulf %x, %8 : f32
    %10 = arith.extf %7 : f32 to f64
    %11 = arith.cmpf ult, %6, %7 : f32
    %12 = arith.maximumf %6, %7 : f32
    fir.call @use(%0, %1, %2, %4, %5, %9, %10, %11, %12) : (i32, i32, i1, i32, i32, f32, f64, i1, f32) -> ()
  }
  return
}
