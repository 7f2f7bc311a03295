; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvptx-lower-args
; Oracle: lowgate

declare void @next(ptr byval(i64))

define void @forward(ptr byval(i64) %record) {
  musttail call void @next(ptr byval(i64) %record)
  ret void
}
