; Title: libdevice asks for the architecture
; Command: lower -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80
; Step: nvvm-reflect
; Look for: `__CUDA_ARCH` is 800, so the branch folds; a later step erases the fallback. Try sm_52.

@arch = private constant [12 x i8] c"__CUDA_ARCH\00"

declare i32 @__nvvm_reflect(ptr)

define float @twice(float %x) {
entry:
  %arch = call i32 @__nvvm_reflect(ptr @arch)
  %is_new = icmp uge i32 %arch, 700
  br i1 %is_new, label %fast, label %fallback
fast:
  %product = fmul float %x, 2.0
  ret float %product
fallback:
  %sum = fadd float %x, %x
  ret float %sum
}
