; Command: opt -S
; Oracle: lowgate

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel i32 @k() {
  ret i32 0
}

define i32 @f(i32 %x) {
  %slot = alloca i32
  ret i32 %x
}
