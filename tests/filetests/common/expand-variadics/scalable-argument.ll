; Command: opt -S -mtriple=nvptx64 -passes=expand-variadics -expand-variadics-override=lowering
; Oracle: lowgate

declare void @log(...)

define void @f(<vscale x 2 x i32> %lanes) {
  call void (...) @log(<vscale x 2 x i32> %lanes)
  ret void
}
