; Command: opt -S -mtriple=wasm32 -passes=expand-variadics -expand-variadics-override=lowering
; Oracle: lowgate

declare void @log(...)
