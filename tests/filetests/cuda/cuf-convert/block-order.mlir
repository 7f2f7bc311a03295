// Command: fir-opt --cuf-convert
// Blocks are converted depth first, which shows in the order of the declarations. An unreachable one is left alone.

module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>>} {
  func.func @host(%c: i1, %p: !fir.ref<i32>) {
    cf.cond_br %c, ^first, ^second
  ^second:
    cuf.free %p : !fir.ref<i32> {data_attr = #cuf.cuda<device>}
    return
  ^first:
    %0 = cuf.alloc i32 {data_attr = #cuf.cuda<device>} -> !fir.ref<i32>
    return
  ^unreachable:
    cuf.free %p : !fir.ref<i32> {data_attr = #cuf.cuda<device>}
    return
  }
}
