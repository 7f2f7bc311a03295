; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-promote-alloca-to-vector

define amdgpu_kernel void @parts(ptr addrspace(1) %out, i64 %row, i8 %byte, i1 %again) {
entry:
  %grid = alloca [4 x <2 x i32>], addrspace(5)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %grid)
  call void @llvm.memset.p5.i32(ptr addrspace(5) %grid, i8 %byte, i32 32, i1 false)
  %line = getelementptr [4 x <2 x i32>], ptr addrspace(5) %grid, i64 0, i64 %row
  br i1 %again, label %shift, label %read
shift:
  %second = getelementptr i8, ptr addrspace(5) %line, i32 4
  store float 1.0, ptr addrspace(5) %second
  %tail = getelementptr i8, ptr addrspace(5) %grid, i32 8
  call void @llvm.memmove.p5.p5.i32(ptr addrspace(5) %tail, ptr addrspace(5) %grid, i32 12, i1 false)
  br label %read
read:
  %aligned = load <2 x i32>, ptr addrspace(5) %line, align 8
  %unaligned = load <4 x i16>, ptr addrspace(5) %line, align 4
  store <2 x i32> %aligned, ptr addrspace(1) %out
  store <4 x i16> %unaligned, ptr addrspace(1) %out
  ret void
}

define <4 x i32> @pointers(ptr %p) {
  %pair = alloca [2 x ptr], addrspace(5)
  store ptr %p, ptr addrspace(5) %pair
  %whole = load <4 x i32>, ptr addrspace(5) %pair
  ret <4 x i32> %whole
}

; A called function has a budget of eight registers. The array that the loop uses gets them.
define void @budget(i1 %more) {
entry:
  %cold = alloca [8 x i32], addrspace(5)
  %hot = alloca [8 x i32], addrspace(5)
  store i32 1, ptr addrspace(5) %cold
  store i32 2, ptr addrspace(5) %cold
  br label %loop
loop:
  store i32 3, ptr addrspace(5) %hot
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
