; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=generic-to-nvvm
; Oracle: lowgate

@counter = global i32 0

define ptr @address() {
  ret ptr no_cfi @counter
}
