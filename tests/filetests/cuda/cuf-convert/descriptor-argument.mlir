// Command: fir-opt --cuf-convert
// Oracle: lowgate
// A descriptor that is a parameter is stored first.

func.func @host(%a: !fir.box<!fir.array<?xi8>>) {
  cuf.data_transfer %a to %a {transfer_kind = #cuf.cuda_transfer<device_device>} : !fir.box<!fir.array<?xi8>>, !fir.box<!fir.array<?xi8>>
  return
}
