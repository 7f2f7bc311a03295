; Command: opt -S -passes=dce

define void @inner(ptr %p, i32 %i) !dbg !3 {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  %wide = sext i32 %i to i64
  %element = getelementptr [4 x i32], ptr %p, i64 1, i64 %wide
    #dbg_value(ptr %element, !4, !DIExpression(), !5)
  %less = sub i32 %i, 3
    #dbg_value(i32 %less, !4, !DIExpression(), !5)
  %loaded = load i32, ptr %p
    #dbg_value(i32 %loaded, !4, !DIExpression(), !5)
  %kept = load volatile i32, ptr %p
  call void @llvm.assume(i1 true)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "t.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "inner", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "x", scope: !3, file: !1, line: 1)
!5 = !DILocation(line: 2, scope: !3)
