; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=expand-variadics -expand-variadics-override=lowering
; Oracle: lowgate

target datalayout = "e"

declare void @log(...)

define void @f() {
  call void (...) @log(i32 1)
  ret void
}
