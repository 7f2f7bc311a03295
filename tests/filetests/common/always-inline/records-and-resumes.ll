; Command: opt -S -passes=always-inline

declare void @use(ptr, ptr)
declare i32 @personality(...)

define internal ptr @helper(ptr %p) alwaysinline personality ptr @personality !dbg !6 {
  %first = alloca i32
    #dbg_declare(ptr %first, !7, !DIExpression(), !8)
  %second = alloca i32
    #dbg_declare(ptr %second, !7, !DIExpression(), !8)
  invoke void @use(ptr %first, ptr %second) to label %done unwind label %pad, !dbg !8

done:
  ret ptr %p, !dbg !8

pad:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught, !dbg !8
}

define void @f(ptr %p) personality ptr @personality !dbg !3 {
  %unused = invoke ptr @helper(ptr %p) to label %done unwind label %pad, !dbg !4

done:
    #dbg_value(ptr %unused, !5, !DIExpression(), !4)
  ret void

pad:
  %caught = landingpad { ptr, i32 } cleanup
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
!6 = distinct !DISubprogram(name: "helper", file: !1, line: 10, unit: !0, spFlags: DISPFlagDefinition)
!7 = !DILocalVariable(name: "local", scope: !6)
!8 = !DILocation(line: 11, scope: !6)
