; Command: opt -S -mtriple=amdgcn-amd-amdhsa -expand-variadics-override=lowering -passes=expand-variadics

@table = global ptr @log

declare void @log(ptr, ...)

define void @copy(i32 %n, ...) {
  %from = alloca ptr, addrspace(5)
  %to = alloca ptr, addrspace(5)
  call void @llvm.va_start.p5(ptr addrspace(5) %from)
  call void @llvm.va_copy.p5(ptr addrspace(5) %to, ptr addrspace(5) %from)
  call void @llvm.va_end.p5(ptr addrspace(5) %to)
  ret void
}

define i32 @calls(ptr %callee, ptr addrspace(5) %pair) {
  tail call void (ptr, ...) @log(ptr noundef null)
  call void (ptr, ...) @log(ptr null, i8 signext 1, double 2.0, ptr addrspace(5) byval({ i32, i64 }) %pair)
  %result = call i32 (...) %callee(i16 3, i32 4)
  ret i32 %result
}
