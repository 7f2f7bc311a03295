; Command: opt -S -passes=sroa
; Oracle: lowgate

define void @f({ <vscale x 1 x i8>, <vscale x 1 x i8> } %pair) {
  %slot = alloca [64 x i8]
  store { <vscale x 1 x i8>, <vscale x 1 x i8> } %pair, ptr %slot
  ret void
}
