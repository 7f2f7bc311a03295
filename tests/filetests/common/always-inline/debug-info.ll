; Command: opt -S -passes=always-inline

define i32 @inner(i32 %x) alwaysinline !dbg !3 {
    #dbg_value(i32 %x, !4, !DIExpression(), !5)
  %next = add i32 %x, 1, !dbg !5
  ret i32 %next, !dbg !5
}

define i32 @outer(i32 %y) !dbg !6 {
  %result = call i32 @inner(i32 %y), !dbg !7
  ret i32 %result, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "t.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "inner", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "x", scope: !3, file: !1, line: 1)
!5 = !DILocation(line: 2, scope: !3)
!6 = distinct !DISubprogram(name: "outer", file: !1, line: 5, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocation(line: 6, column: 3, scope: !6)
