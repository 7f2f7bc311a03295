; Title: Writing to a kernel argument makes a copy
; Command: lower -mcpu=sm_80
; Step: nvptx-lower-args
; Look for: `%fixed` is read where it lies. `%edited` is written, so every thread first copies it to local memory.

; struct Weights { float of[4]; };
; __global__ void pick(Weights fixed, Weights edited, float *out, int i) {
;   edited.of[i] = 0;
;   *out = fixed.of[i] + edited.of[0];
; }

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Weights = type { [4 x float] }

define dso_local ptx_kernel void @pick(ptr noundef byval(%struct.Weights) align 4 %fixed, ptr noundef byval(%struct.Weights) align 4 %edited, ptr noundef %out, i32 noundef %i) #0 {
entry:
  %of = getelementptr inbounds nuw %struct.Weights, ptr %edited, i32 0, i32 0
  %idxprom = sext i32 %i to i64
  %arrayidx = getelementptr inbounds [4 x float], ptr %of, i64 0, i64 %idxprom
  store float 0.000000e+00, ptr %arrayidx, align 4
  %of1 = getelementptr inbounds nuw %struct.Weights, ptr %fixed, i32 0, i32 0
  %idxprom2 = sext i32 %i to i64
  %arrayidx3 = getelementptr inbounds [4 x float], ptr %of1, i64 0, i64 %idxprom2
  %0 = load float, ptr %arrayidx3, align 4
  %of4 = getelementptr inbounds nuw %struct.Weights, ptr %edited, i32 0, i32 0
  %arrayidx5 = getelementptr inbounds [4 x float], ptr %of4, i64 0, i64 0
  %1 = load float, ptr %arrayidx5, align 4
  %add = fadd contract float %0, %1
  store float %add, ptr %out, align 4
  ret void
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx42,+ptx80,+sm_80" "uniform-work-group-size"="true" }

!llvm.module.flags = !{!0, !1, !2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
