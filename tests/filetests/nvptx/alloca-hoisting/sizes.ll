; Command: lower -mtriple=nvptx64-nvidia-cuda
; Oracle: llc-22 -mtriple=nvptx64-nvidia-cuda -O0 -stop-after=alloca-hoisting

define void @late(i32 %n) {
entry:
  br label %body
body:
  %fixed = alloca i32, i32 4
  %sized = alloca i32, i32 %n
  ret void
}
