; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-printf-runtime-binding

@format = addrspace(4) constant [22 x i8] c"%%d %hhx %hd: %s %f\0A\00\00"
@text = addrspace(4) constant [6 x i8] c"hello\00"

declare i32 @printf(ptr addrspace(4), ...)

define i32 @print(i8 %byte, i16 %short) {
  %status = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i8 %byte, i16 %short, ptr addrspace(4) @text, double 0.5)
  ret i32 %status
}
