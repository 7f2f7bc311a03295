; Command: opt -S -passes=always-inline

define internal void @helper(ptr %out, float %x, i32 %n) alwaysinline {
entry:
  %size = call float @llvm.fabs(float %x)
  %negative = fcmp olt float %size, 0.0
  store volatile i1 %negative, ptr %out
  %unsure = fcmp oge float %size, 0.0
  store volatile i1 %unsure, ptr %out
  %count = uitofp i32 %n to float
  %ordered = fcmp ord float %count, 0.0
  store volatile i1 %ordered, ptr %out
  %whole = call float @llvm.floor(float %count)
  store volatile float %whole, ptr %out
  %plain = fadd float %count, 0.0
  store volatile float %plain, ptr %out
  %signed = fadd float %x, 0.0
  store volatile float %signed, ptr %out
  %square = fmul float %x, %x
  %far = fcmp ole float %square, -2.0
  store volatile i1 %far, ptr %out
  %infinite = call i1 @llvm.is.fpclass(float %count, i32 516)
  store volatile i1 %infinite, ptr %out
  %ratio = fdiv nnan float %x, %x
  store volatile float %ratio, ptr %out
  %nan = fmul float %x, undef
  store volatile float %nan, ptr %out
  %power = call float @llvm.exp2(float 3.0)
  store volatile float %power, ptr %out
  %log = call float @llvm.log(float 10.0)
  store volatile float %log, ptr %out
  %undefined = call float @llvm.log(float -1.0)
  store volatile float %undefined, ptr %out
  %scaled = call half @llvm.ldexp(half 1.5, i32 3)
  store volatile half %scaled, ptr %out
  %saturated = call i8 @llvm.fptosi.sat(float 300.0)
  store volatile i8 %saturated, ptr %out
  ret void
}

define void @caller(ptr %out, float %x, i32 %n) {
  call void @helper(ptr %out, float %x, i32 %n)
  ret void
}
