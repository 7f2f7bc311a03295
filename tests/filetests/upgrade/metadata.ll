; Command: opt -S

define void @kernel(ptr byval(i32) %p) !dbg !5 {
entry:
  %value = load i32, ptr %p, !tbaa !3, !dbg !6
  br label %entry.loop
entry.loop:
  br label %entry.loop, !llvm.loop !7
}

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2}

!0 = !{ptr @kernel, !"kernel", i32 1, !"maxntidy", i32 8, !"grid_constant", !{i32 1}, !"custom", i32 1}
!1 = !{i32 1, !"PIC Level", i32 2}
!2 = !{i32 1, !"amdgpu_code_object_version", i32 500}
!3 = !{!"int", !4}
!4 = !{!"root"}
!5 = distinct !DISubprogram(name: "kernel")
!6 = !DILocation(line: 1, scope: !5)
!7 = distinct !{!7, !6, !{!"llvm.loop.mustprogress"}}
