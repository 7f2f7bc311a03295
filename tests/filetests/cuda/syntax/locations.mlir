// Command: fir-opt --mlir-print-debuginfo
// Aliases for arguments come first, and those for ops last.

#caller = loc("main.f90":9:1 to :20)
func.func @f(%a: i32 loc("f.f90":1:14)) {
  %0 = arith.addi %a, %a : i32 loc(callsite("inlined"("f.f90":2:3) at #caller))
  %1 = arith.muli %a, %a : i32 loc(fused<"why">[#caller, unknown, "f.f90":3:3])
  return
} loc(#later)
#later = loc("f.f90":1:1)
