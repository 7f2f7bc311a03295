; Command: opt -S
; Oracle: lowgate

@s = constant [2 x i8] c"a
