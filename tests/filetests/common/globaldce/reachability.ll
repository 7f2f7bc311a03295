; Command: opt -S -passes=globaldce

$group = comdat any

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @empty, ptr null }]
@root = global ptr getelementptr (i8, ptr @member, i64 1)
@member = linkonce_odr global i16 0, comdat($group)
@sibling = linkonce_odr global i16 0, comdat($group)
@cycle = internal global ptr @cycle
@unused.alias = internal alias i16, ptr @cycle

declare void @unused()

define internal void @empty() {
  ret void
}
