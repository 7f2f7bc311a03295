; Command: opt -S -mtriple=amdgcn-amd-amdhsa
; Oracle: lowgate

declare ptr @llvm.aarch64.thread.pointer()

define ptr @f() {
  %pointer = call ptr @llvm.aarch64.thread.pointer()
  ret ptr %pointer
}
