; Title: Allocas move to the entry block
; Command: lower -mtriple=nvptx64-nvidia-cuda
; Step: alloca-hoisting
; Look for: PTX declares local memory once for a function, so `%buffer` leaves its branch.

declare void @fill(ptr)

define void @maybe(i1 %wanted) {
entry:
  br i1 %wanted, label %work, label %done
work:
  %buffer = alloca [16 x i8]
  call void @fill(ptr %buffer)
  br label %done
done:
  ret void
}
