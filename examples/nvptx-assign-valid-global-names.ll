; Title: PTX names cannot hold a dot
; Command: lower -mtriple=nvptx64-nvidia-cuda
; Step: nvptx-assign-valid-global-names
; Look for: The name that clang gives a static variable gets `_$_` for its dot.

@lookup.table = internal constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]

define i32 @lookup(i64 %i) {
  %entry = getelementptr i32, ptr @lookup.table, i64 %i
  %prime = load i32, ptr %entry
  ret i32 %prime
}
