; Command: opt -S -passes=always-inline
; Oracle: lowgate

define void @helper(ptr %slot) alwaysinline !dbg !3 {
  store i32 1, ptr %slot, !DIAssignID !5
    #dbg_assign(i32 1, !4, !DIExpression(), !5, ptr %slot, !DIExpression(), !6)
  ret void
}

define void @caller(ptr %slot) {
  call void @helper(ptr %slot)
  ret void
}

!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "helper", spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = distinct !DIAssignID()
!6 = !DILocation(line: 1, scope: !3)
