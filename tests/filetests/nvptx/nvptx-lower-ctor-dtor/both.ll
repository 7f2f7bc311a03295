; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvptx-lower-ctor-dtor

source_filename = "structors.cpp"

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @first.one, ptr null }, { i32, ptr, ptr } { i32 9, ptr @second, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @second, ptr null }]

declare void @first.one()
declare void @second()

!llvm.module.flags = !{!0}

!0 = !{i32 7, !"frame-pointer", i32 2}
