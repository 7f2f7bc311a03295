; Command: lower -mcpu=gfx900
; Oracle: llc-22 -O0 -mcpu=gfx900 -stop-before=stack-protector
; Declarations come in the order of the functions that need them, but a module pass of llc follows the kernel arguments.
target triple = "amdgcn-amd-amdhsa"

define void @spins(i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %end
end:
  ret void
}

define void @gives_up(i1 %c) {
entry:
  br i1 %c, label %never, label %end
never:
  unreachable
end:
  ret void
}

define amdgpu_kernel void @writes(ptr %p) {
entry:
  store i32 0, ptr %p
  ret void
}
