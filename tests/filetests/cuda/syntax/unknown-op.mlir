// Command: fir-opt
// Oracle: lowgate
// An op that is in no table is carried through in generic form.

func.func @f(%a: i32) {
  %0:2 = "acme.pair"(%a) <{mode = 1 : i8}> ({
    "acme.done"() : () -> ()
  }) {note = #acme.tag<"x", 2>} : (i32) -> (i32, !acme.handle<4>)
  return
}
