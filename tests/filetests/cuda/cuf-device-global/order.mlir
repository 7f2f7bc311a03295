// Command: fir-opt --cuf-device-global --cuf-device-global
// Oracle: lowgate
// The copies keep the order of the module, and a second run adds none.

fir.global @_QMmE.n.cell constant : i8
fir.global @z {data_attr = #cuf.cuda<device>} : !fir.array<2x!fir.type<_QMmTcellK8{v:f64}>>
fir.global @_QMmE.dt.cell.8 constant : !fir.ref<i8> {
  %0 = fir.address_of(@_QMmE.n.cell) : !fir.ref<i8>
  fir.has_value %0 : !fir.ref<i8>
}
fir.global @a {data_attr = #cuf.cuda<constant>} : f32
