; Command: opt -S -passes=dce

define void @f(i32 %x, ptr %p, i64 %i) !dbg !3 {
  %test = icmp ne i32 %x, 0
  %wide = zext i1 %test to i32
    #dbg_value(i32 %wide, !5, !DIExpression(), !4)
  %double = mul i32 %x, 2
  %sixfold = mul i32 %double, 3
  %same = lshr i32 %sixfold, 0
    #dbg_value(i32 %same, !5, !DIExpression(), !4)
  %nowhere = getelementptr [0 x i32], ptr %p, i64 %i, i64 2
    #dbg_value(ptr %nowhere, !5, !DIExpression(), !4)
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
