; Title: A long copy becomes a loop
; Command: lower -mtriple=nvptx64-nvidia-cuda
; Step: nvptx-lower-aggr-copies
; Look for: The 256 bytes are copied one at a time.

define void @assign(ptr %to, ptr %from) {
entry:
  %matrix = load [64 x float], ptr %from
  store [64 x float] %matrix, ptr %to
  ret void
}
