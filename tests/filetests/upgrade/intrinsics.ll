; Command: opt -S

declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.memset.p0i8.i32(i8*, i8, i32, i32, i1)
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, i32, <2 x i1>, <2 x i32>)
declare i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32>)
declare i32 @llvm.cttz.i32(i32) readnone
declare i32 @llvm.amdgcn.atomic.inc.i32.p0(ptr, i32, i32, i32, i1)
declare i32 @llvm.nvvm.barrier0.and(i32)
declare i16 @llvm.nvvm.neg.bf16(i16)
declare float @llvm.nvvm.ldg.global.f.f32.p0(ptr, i32)

define void @old(ptr %p, <2 x i1> %mask, i16 %bits) {
  %slot = alloca i8
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %slot)
  call void @llvm.memset.p0i8.i32(i8* %p, i8 0, i32 8, i32 4, i1 false)
  %lanes = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 8, <2 x i1> %mask, <2 x i32> poison)
  %sum = call i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32> %lanes)
  %zeros = call i32 @llvm.cttz.i32(i32 %sum)
  %before = call i32 @llvm.amdgcn.atomic.inc.i32.p0(ptr %p, i32 %zeros, i32 2, i32 0, i1 true)
  %all = call i32 @llvm.nvvm.barrier0.and(i32 %before)
  %negated = call i16 @llvm.nvvm.neg.bf16(i16 %bits)
  %loaded = call float @llvm.nvvm.ldg.global.f.f32.p0(ptr %p, i32 4)
  %root = call float @llvm.sqrt(float %loaded)
  ret void
}
