; Command: opt -S -passes=always-inline

declare void @escape(ptr)
declare ptr @find(ptr)

define ptr @callee(ptr noalias %a, ptr noalias %b, ptr %other) alwaysinline {
  %value = load i32, ptr %a
  store i32 %value, ptr %b
  store i32 0, ptr %other, !alias.scope !0
  call void @escape(ptr %a)
  %found = call ptr @find(ptr %other)
  ret ptr %found
}

define ptr @caller(ptr %a, ptr %b, ptr %other) {
  %found = call nonnull ptr @callee(ptr %a, ptr %b, ptr readonly align 16 %other)
  ret ptr %found
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
