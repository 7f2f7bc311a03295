; Command: opt -S -mtriple=nvptx64 -mcpu=sm_7O -passes=amdgpu-lower-kernel-arguments,dce,dce -skip=dce:1
; Oracle: lowgate
define void @f() {
  %unused = add i32 1, 2
  ret void
}
