; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvptx-lower-unreachable
; Oracle: llc-22 -mtriple=nvptx64-nvidia-cuda -start-before=nvptx-lower-unreachable -stop-after=nvptx-lower-unreachable

define void @ends(i1 %c) {
  br i1 %c, label %trap, label %plain
trap:
  call void @llvm.trap()
  unreachable
plain:
  unreachable
}
