; Command: opt -S

declare ptr @llvm.arm.thread.pointer()

define ptr @f() {
  %pointer = call ptr @llvm.arm.thread.pointer()
  ret ptr %pointer
}
