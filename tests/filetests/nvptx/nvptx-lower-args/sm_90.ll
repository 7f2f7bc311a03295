; Command: opt -S -mtriple=nvptx64-nvidia-cuda -mcpu=sm_90 -passes=nvptx-lower-args

%Pair = type { ptr, i64 }

declare void @escape(ptr)

define ptx_kernel void @read(ptr byval(%Pair) %pair, i64 %address) {
  %pointer = load ptr, ptr %pair, align 1
  %field = getelementptr inbounds i8, ptr %pair, i64 8
  %number = load i64, ptr %field, align 1
  %target = inttoptr i64 %address to ptr
  store i64 %number, ptr %pointer
  call void @llvm.memcpy.p0.p0.i64(ptr %target, ptr %pair, i64 16, i1 false)
  ret void
}

define ptx_kernel void @escapes(ptr byval(i32) align 4 %plain, ptr byval(i32) align 4 "nvvm.grid_constant" %constant) {
  call void @escape(ptr %plain)
  call void @escape(ptr %constant)
  ret void
}

define internal i32 @device(ptr byval([4 x i32]) align 4 %values) {
  %first = load i32, ptr %values
  ret i32 %first
}
