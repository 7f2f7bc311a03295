; Command: opt -S -passes=sroa

target datalayout = "e-i64:64-n32:64"

%Pair = type { i32, float }

define i64 @bytes_of_an_integer(i64 %whole, i8 %byte) {
  %slot = alloca i64
  store i64 %whole, ptr %slot
  %third = getelementptr i8, ptr %slot, i64 2
  store i8 %byte, ptr %third
  %result = load i64, ptr %slot
  ret i64 %result
}

define <4 x float> @lanes(<4 x float> %all, <2 x float> %two, i8 %fill) {
  %slot = alloca <4 x float>
  store <4 x float> %all, ptr %slot
  %middle = getelementptr float, ptr %slot, i64 1
  store <2 x float> %two, ptr %middle, align 4
  call void @llvm.memset.p0.i64(ptr %slot, i8 %fill, i64 4, i1 false)
  %result = load <4 x float>, ptr %slot
  ret <4 x float> %result
}

define <6 x float> @merged(<2 x float> %a, <2 x float> %b, <2 x float> %c) {
  %slot = alloca [6 x float]
  %second = getelementptr float, ptr %slot, i64 2
  %third = getelementptr float, ptr %slot, i64 4
  store <2 x float> %c, ptr %third, align 4
  store <2 x float> %a, ptr %slot, align 4
  store <2 x float> %b, ptr %second, align 4
  %result = load <6 x float>, ptr %slot, align 4
  ret <6 x float> %result
}

define %Pair @aggregate(%Pair %in) {
  %slot = alloca %Pair
  store %Pair %in, ptr %slot
  %out = load %Pair, ptr %slot
  ret %Pair %out
}

define float @copied_as_an_integer(ptr %from, ptr %to) {
  %slot = alloca %Pair
  %both = load i64, ptr %from
  store i64 %both, ptr %slot, align 4
  %field = getelementptr %Pair, ptr %slot, i32 0, i32 1
  %value = load float, ptr %field
  %again = load i64, ptr %slot, align 4
  store i64 %again, ptr %to
  ret float %value
}

define i32 @tail_stays_in_memory(ptr %from, ptr %to) {
  %slot = alloca [40 x i32]
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr %from, i64 160, i1 false)
  %first = load volatile i32, ptr %slot
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %slot, i64 160, i1 false)
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i32 %first
}
