; Command: opt -S -passes=globaldce

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }]

define void @start(i32 %count) {
  ret void
}
