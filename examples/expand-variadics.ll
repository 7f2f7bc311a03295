; Title: Variable arguments travel in a buffer
; Command: opt -S -mtriple=nvptx64-nvidia-cuda -expand-variadics-override=lowering -passes=expand-variadics
; Step: expand-variadics
; Look for: The caller fills a packed struct, padded for the `double`, and `va_start` becomes a store of its address.

define i32 @first(i32 %count, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %next = load ptr, ptr %list
  %value = load i32, ptr %next
  call void @llvm.va_end.p0(ptr %list)
  ret i32 %value
}

define ptx_kernel void @caller(ptr %out) {
  %value = call i32 (i32, ...) @first(i32 2, i32 7, double 1.5)
  store i32 %value, ptr %out
  ret void
}
