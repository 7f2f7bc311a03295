; Command: opt -S -passes=always-inline

define internal void @fill(ptr %pair, i32 %x) alwaysinline {
  call void @llvm.memset(ptr %pair, i8 0, i64 8, i1 false)
  %second = getelementptr i8, ptr %pair, i64 4
  store i32 %x, ptr %second
  %unknown = getelementptr i8, ptr %pair, i32 %x
  store i8 1, ptr %unknown
  ret void
}

define void @f(i32 %x) !dbg !4 {
  %pair = alloca [2 x i32], !DIAssignID !7
    #dbg_assign(i1 poison, !6, !DIExpression(), !7, ptr %pair, !DIExpression(), !5)
  call void @fill(ptr %pair, i32 %x), !dbg !5
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "kernel.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!4 = distinct !DISubprogram(name: "f", file: !1, line: 1, unit: !0, spFlags: DISPFlagDefinition)
!5 = !DILocation(line: 2, scope: !4)
!6 = !DILocalVariable(name: "pair", scope: !4, type: !DIBasicType(name: "pair", size: 64))
!7 = distinct !DIAssignID()
