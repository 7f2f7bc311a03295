; Command: opt -S -passes=globaldce
; Oracle: lowgate

@handle = internal global i32 0

define void @block() !associated !0 {
  ret void
}

!0 = !{ptr @handle}
