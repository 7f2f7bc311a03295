// Command: fir-opt
// flang's HLFIR for `where`, `forall` and a concatenation.

func.func @_QPs(%arg0: !fir.ref<!fir.array<4x4xf32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<!fir.array<4xcomplex<f32>>> {fir.bindc_name = "z"}, %arg2: !fir.boxchar<1> {fir.bindc_name = "t"}, %arg3: !fir.ref<!fir.array<4x!fir.logical<4>>> {fir.bindc_name = "m"}) {
  %0 = fir.dummy_scope : !fir.dscope
  %c4 = arith.constant 4 : index
  %c4_0 = arith.constant 4 : index
  %1 = fir.shape %c4, %c4_0 : (index, index) -> !fir.shape<2>
  %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFsEa"} : (!fir.ref<!fir.array<4x4xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<4x4xf32>>, !fir.ref<!fir.array<4x4xf32>>)
  %c4_1 = arith.constant 4 : index
  %3 = fir.shape %c4_1 : (index) -> !fir.shape<1>
  %4:2 = hlfir.declare %arg3(%3) dummy_scope %0 arg 4 {uniq_name = "_QFsEm"} : (!fir.ref<!fir.array<4x!fir.logical<4>>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4x!fir.logical<4>>>, !fir.ref<!fir.array<4x!fir.logical<4>>>)
  %5:2 = fir.unboxchar %arg2 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
  %6:2 = hlfir.declare %5#0 typeparams %5#1 dummy_scope %0 arg 3 {uniq_name = "_QFsEt"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
  %c4_2 = arith.constant 4 : index
  %7 = fir.shape %c4_2 : (index) -> !fir.shape<1>
  %8:2 = hlfir.declare %arg1(%7) dummy_scope %0 arg 2 {uniq_name = "_QFsEz"} : (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.ref<!fir.array<4xcomplex<f32>>>)
  hlfir.where {
    hlfir.yield %4#0 : !fir.ref<!fir.array<4x!fir.logical<4>>> 
  } do {
    hlfir.region_assign {
      %14 = hlfir.designate %8#0  imag shape %7 : (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.shape<1>) -> !fir.box<!fir.array<4xf32>>
      hlfir.yield %14 : !fir.box<!fir.array<4xf32>> 
    } to {
      %c1_4 = arith.constant 1 : index
      %c1_5 = arith.constant 1 : index
      %c4_6 = arith.constant 4 : index
      %c1_7 = arith.constant 1 : index
      %14 = fir.shape %c4_6 : (index) -> !fir.shape<1>
      %15 = hlfir.designate %2#0 (%c1_4:%c4:%c1_5, %c1_7)  shape %14 : (!fir.ref<!fir.array<4x4xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<4xf32>>
      hlfir.yield %15 : !fir.ref<!fir.array<4xf32>> 
    }
    hlfir.elsewhere do {
      hlfir.region_assign {
        %cst = arith.constant 0.000000e+00 : f32
        hlfir.yield %cst : f32 
      } to {
        %c1_4 = arith.constant 1 : index
        %c1_5 = arith.constant 1 : index
        %c4_6 = arith.constant 4 : index
        %c2_7 = arith.constant 2 : index
        %14 = fir.shape %c4_6 : (index) -> !fir.shape<1>
        %15 = hlfir.designate %2#0 (%c1_4:%c4:%c1_5, %c2_7)  shape %14 : (!fir.ref<!fir.array<4x4xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<4xf32>>
        hlfir.yield %15 : !fir.ref<!fir.array<4xf32>> 
      }
    }
  }
  %c1_i32 = arith.constant 1 : i32
  %c4_i32 = arith.constant 4 : i32
  hlfir.forall lb {
    hlfir.yield %c1_i32 : i32 
  } ub {
    hlfir.yield %c4_i32 : i32 
  }  (%arg4: i32) {
    %14 = hlfir.forall_index "i" %arg4 : (i32) -> !fir.ref<i32>
    hlfir.region_assign {
      %15 = hlfir.sum %2#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<4x4xf32>>) -> f32
      hlfir.yield %15 : f32 
    } to {
      %15 = fir.load %14 : !fir.ref<i32>
      %16 = fir.convert %15 : (i32) -> i64
      %17 = fir.load %14 : !fir.ref<i32>
      %18 = fir.convert %17 : (i32) -> i64
      %19 = hlfir.designate %2#0 (%16, %18)  : (!fir.ref<!fir.array<4x4xf32>>, i64, i64) -> !fir.ref<f32>
      hlfir.yield %19 : !fir.ref<f32> 
    }
  }
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c2_3 = arith.constant 2 : index
  %9 = hlfir.designate %6#0  substr %c2, %c3  typeparams %c2_3 : (!fir.boxchar<1>, index, index, index) -> !fir.ref<!fir.char<1,2>>
  %10 = fir.address_of(@_QQclX78) : !fir.ref<!fir.char<1>>
  %c1 = arith.constant 1 : index
  %11:2 = hlfir.declare %10 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX78"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
  %12 = arith.addi %c2_3, %c1 : index
  %13 = hlfir.concat %9, %11#0 len %12 : (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1>>, index) -> !hlfir.expr<!fir.char<1,3>>
  hlfir.assign %13 to %6#0 : !hlfir.expr<!fir.char<1,3>>, !fir.boxchar<1>
  return
}
fir.global linkonce @_QQclX78 constant : !fir.char<1> {
  %0 = fir.string_lit "x"(1) : !fir.char<1>
  fir.has_value %0 : !fir.char<1>
}
