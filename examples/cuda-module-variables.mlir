// Title: Module variables on the device
// Command: lower
// Step: cuf-device-global
// Look for: The device gets copies of `gain` and of the table that its code reads, but not of `calls`.
//
//   module filter
//     real, constant :: gain
//     real, parameter :: taps(3) = [0.25, 0.5, 0.25]
//     integer :: calls
//   contains
//     attributes(device) real function middle_tap()
//       middle_tap = taps(2)
//     end function
//     subroutine set_gain(value)
//       gain = value
//     end subroutine
//   end module

module attributes {llvm.data_layout = "e-i64:64"} {
  fir.global @_QMfilterEgain {data_attr = #cuf.cuda<constant>} : f32
  fir.global @_QMfilterECtaps(dense<[0.25, 0.5, 0.25]> : tensor<3xf32>) constant : !fir.array<3xf32>
  fir.global @_QMfilterEcalls : i32

  func.func @_QMfilterPmiddle_tap() -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %taps = fir.address_of(@_QMfilterECtaps) : !fir.ref<!fir.array<3xf32>>
    %offset = arith.constant 1 : index
    %middle = fir.coordinate_of %taps, %offset : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    %tap = fir.load %middle : !fir.ref<f32>
    return %tap : f32
  }

  func.func @_QMfilterPset_gain(%argument: !fir.ref<f32>) {
    %value = fir.declare %argument {uniq_name = "_QMfilterFset_gainEvalue"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %address = fir.address_of(@_QMfilterEgain) : !fir.ref<f32>
    %gain = fir.declare %address {data_attr = #cuf.cuda<constant>, uniq_name = "_QMfilterEgain"} : (!fir.ref<f32>) -> !fir.ref<f32>
    cuf.data_transfer %value to %gain {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<f32>, !fir.ref<f32>
    return
  }
}
