; Command: opt -S -passes=sroa
; Oracle: lowgate
; The second field's tag is no access tag. LLVM copies it to the load, and then rejects its own output.

define i32 @second(ptr %from) {
  %pair = alloca { i32, i32 }
  call void @llvm.memcpy.p0.p0.i64(ptr %pair, ptr %from, i64 8, i1 false), !tbaa.struct !0
  %field = getelementptr i8, ptr %pair, i64 4
  %first = load i32, ptr %pair
  %value = load i32, ptr %field
  %sum = add i32 %first, %value
  ret i32 %sum
}

!0 = !{i64 0, i64 4, !1, i64 4, i64 4, !2}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"root"}
