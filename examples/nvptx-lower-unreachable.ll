; Title: unreachable becomes exit
; Command: lower -mtriple=nvptx64-nvidia-cuda
; Step: nvptx-lower-unreachable
; Look for: Without the `exit`, `ptxas` would take `%fail` to fall into the next block.

declare void @abort() noreturn

define ptx_kernel void @check(i1 %ok) {
entry:
  br i1 %ok, label %done, label %fail
fail:
  call void @abort()
  unreachable
done:
  ret void
}
