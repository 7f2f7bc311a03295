; Command: opt -S -passes=dce

define void @f(i64 %x, i64 %y) !dbg !3 {
  %cast = bitcast i64 %x to i64
    #dbg_value(i64 %cast, !5, !DIExpression(), !4)
  %same = mul i64 %cast, 1
    #dbg_value(i64 %same, !5, !DIExpression(DW_OP_LLVM_fragment, 0, 8), !4)
  %one = add i64 %same, 1
  %three = add i64 %one, 2
    #dbg_value(i64 %three, !5, !DIExpression(DW_OP_plus_uconst, 18446744073709551613, DW_OP_stack_value), !4)
    #dbg_value(!DIArgList(i64 %three, i64 %one), !5, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !4)
  %mixed = xor i64 %three, %y
  %four = add i64 %mixed, 4
  %nine = add i64 %four, 5
    #dbg_value(i64 %nine, !5, !DIExpression(), !4)
  %zero = mul i64 %nine, 0
  %still = mul i64 %zero, 7
    #dbg_value(i64 %still, !5, !DIExpression(), !4)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "kernel.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 2, scope: !3)
!5 = !DILocalVariable(name: "a", scope: !3)
