; Command: opt -S -mtriple=nvptx64 -passes=expand-variadics -expand-variadics-override=lowering
; Oracle: lowgate

define void @thunk(...) {
  musttail call void (...) @llvm.icall.branch.funnel(...)
  ret void
}
