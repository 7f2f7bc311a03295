; Command: opt -S -passes='globaldce<vfe-linkage-unit-visibility>'

@table = internal constant [2 x ptr] [ptr @called, ptr @uncalled], !type !0, !vcall_visibility !1

define internal void @called() {
  ret void
}

define internal void @uncalled() {
  ret void
}

define ptr @dispatch(ptr %object) {
  %slot = call { ptr, i1 } @llvm.type.checked.load(ptr %object, i32 0, metadata !"Shape")
  ret ptr @table
}

!llvm.module.flags = !{!2}

!0 = !{i64 0, !"Shape"}
!1 = !{i64 1}
!2 = !{i32 1, !"Virtual Function Elim", i32 1}
