; Command: opt -S -passes=sroa

define i32 @halves(i64 %both, i1 %again) !dbg !3 {
entry:
  %pair = alloca { i32, i32 }, align 8
  %count = alloca i32
    #dbg_declare(ptr %pair, !5, !DIExpression(), !9)
    #dbg_declare(ptr %count, !7, !DIExpression(), !9)
  store i64 %both, ptr %pair, !dbg !9
  %low = load i32, ptr %pair
  store i32 %low, ptr %count, !dbg !9
  br i1 %again, label %more, label %done

more:
  %high.at = getelementptr i32, ptr %pair, i64 1
  %high = load i32, ptr %high.at
  store i32 %high, ptr %count, !dbg !10
  br label %done

unreached:
  br label %done

done:
  %result = load i32, ptr %count
  ret i32 %result
}

define ptr @promises(ptr %p) {
  %slot = alloca ptr
  store ptr %p, ptr %slot
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %slot) ]
  %value = load ptr, ptr %slot, !nonnull !11, !noundef !11
  ret ptr %value
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "halves.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "halves", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !11)
!5 = !DILocalVariable(name: "pair", scope: !3, type: !6)
!6 = !DICompositeType(tag: DW_TAG_structure_type, name: "Pair", size: 64)
!7 = !DILocalVariable(name: "count", scope: !3, type: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DILocation(line: 2, column: 3, scope: !3)
!10 = !DILocation(line: 2, column: 20, scope: !3)
!11 = !{}
