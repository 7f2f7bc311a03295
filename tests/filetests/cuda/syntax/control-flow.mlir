// Command: fir-opt
// Loops and branches in each dialect.

func.func @flow(%n: index, %c: i1, %x: f32, %p: !fir.ref<f32>, %k: i32) -> f32 {
  %0:2 = fir.do_loop %i = %n to %n step %n iter_args(%sum = %x) -> (index, f32) {
    fir.result %i, %sum : index, f32
  }
  fir.do_loop %i = %n to %n step %n unordered reduce(#fir.reduce_attr<add> -> %p : !fir.ref<f32>) {
    fir.result
  }
  %1:3 = fir.iterate_while (%i = %n to %n step %n) and (%go = %c) iter_args(%y = %x) -> (index, i1, f32) {
    fir.result %i, %go, %y : index, i1, f32
  }
  fir.do_concurrent {
    fir.do_concurrent.loop (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) local(@private %p -> %q : !fir.ref<f32>) {
      fir.if %c weights([9, 1]) {
      } else {
        fir.store %x to %q : !fir.ref<f32>
      }
    }
  }
  cuf.kernel<<<*, (%k, %k)>>> (%i : index) = (%n : index) to (%n : index) step (%n : index) {
    "fir.end"() : () -> ()
  } {n = 1 : i64}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %id = gpu.thread_id x
    gpu.terminator
  }
  %2 = scf.for %i = %k to %k step %k iter_args(%y = %x) -> f32 : i32 {
    %z = scf.if %c -> f32 {
      scf.yield %y : f32
    } else {
      scf.yield %x : f32
    }
    scf.yield %z : f32
  }
  %3 = scf.while (%y = %x) : (f32) -> f32 {
    scf.condition(%c) %y : f32
  } do {
  ^bb0(%y: f32):
    scf.yield %y : f32
  }
  fir.select_case %k : i32 [#fir.interval, %k, %k, ^later, #fir.lower, %k, ^exit(%x : f32), unit, ^later]
^exit(%result: f32):
  return %result : f32
^uses:
  cf.switch %k : i32, [default: ^exit(%defined_below : f32), -1: ^later, 5: ^exit(%x : f32)]
^later:
  %defined_below = arith.negf %x fastmath<fast> : f32
  cf.br ^uses
}
