; Title: printf becomes stores to a buffer
; Command: lower -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; Step: amdgpu-printf-runtime-binding
; Look for: The format moves to `!llvm.printf.fmts`; the kernel stores only its number and the arguments.

@format = private addrspace(4) constant [12 x i8] c"x[%d] = %f\0A\00"

declare i32 @printf(ptr addrspace(4), ...)

define amdgpu_kernel void @report(i32 %i, float %x) {
entry:
  %wide = fpext float %x to double
  call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i32 %i, double %wide)
  ret void
}
