; Command: opt -S -passes=mem2reg

; The store comes from a header, so the phi's location is where that was included.
define i32 @f(i1 %c, i32 %x) !dbg !3 {
entry:
  %pointer = alloca ptr
  %slot = alloca i32
  store ptr %slot, ptr %pointer
  %same = load ptr, ptr %pointer
    #dbg_declare(ptr %same, !5, !DIExpression(), !4)
    #dbg_declare(ptr %slot, !6, !DIExpression(), !4)
  store i32 %x, ptr %slot, !dbg !9
  br i1 %c, label %included, label %join

included:
  store i32 2, ptr %slot, !dbg !11
  br label %join

join:
  %result = load i32, ptr %slot
  ret i32 %result
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "kernel.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 2, scope: !3)
!5 = !DILocalVariable(name: "a", scope: !3)
!6 = !DILocalVariable(name: "b", scope: !3)
!7 = !DIFile(filename: "body.inc", directory: "/")
!8 = distinct !DILexicalBlock(scope: !3, file: !1, line: 4, column: 3)
!9 = !DILocation(line: 5, column: 1, scope: !8)
!10 = !DILexicalBlockFile(scope: !8, file: !7, discriminator: 0)
!11 = !DILocation(line: 90, column: 2, scope: !10)
