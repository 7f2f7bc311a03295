; Command: opt -S -passes=dce

; Factors fold until their product overflows, counted from each record.
define void @f(i64 %v0) !dbg !3 {
  %v1 = mul i64 %v0, 3
    #dbg_value(i64 %v1, !5, !DIExpression(), !4)
  %v2 = mul i64 %v1, 4294967296
    #dbg_value(i64 %v2, !5, !DIExpression(), !4)
  %v3 = mul i64 %v2, 1
    #dbg_value(i64 %v3, !5, !DIExpression(), !4)
  %v4 = mul i64 %v3, 65536
    #dbg_value(i64 %v4, !5, !DIExpression(), !4)
  %v5 = bitcast i64 %v4 to i64
    #dbg_value(i64 %v5, !5, !DIExpression(), !4)
  %v6 = mul i64 %v5, 65536
    #dbg_value(i64 %v6, !5, !DIExpression(), !4)
  %v7 = mul i64 %v6, 5
    #dbg_value(i64 %v7, !5, !DIExpression(), !4)
  %v8 = bitcast i64 %v7 to i64
    #dbg_value(i64 %v8, !5, !DIExpression(), !4)
    #dbg_value(i64 %v8, !5, !DIExpression(DW_OP_constu, 7, DW_OP_mul), !4)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DILocalVariable(name: "v", scope: !3)
