; Title: CUDA's generic pointers find their spaces
; Command: opt -S -passes=infer-address-spaces
; Step: infer-address-spaces
; Look for: Accesses of `data` become global and those of `tile` shared, which makes them `ld.global` and `ld.shared`.

; __global__ void reverse(float *data) {
;   __shared__ float tile[256];
;   unsigned i = threadIdx.x;
;   tile[i] = data[i];
;   __syncthreads();
;   data[i] = tile[255 - i];
; }

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ7reverseE4tile = internal addrspace(3) global [256 x float] undef, align 4

define dso_local ptx_kernel void @reverse(ptr noundef %data) #0 {
entry:
  %0 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %idxprom = zext i32 %0 to i64
  %arrayidx = getelementptr inbounds nuw float, ptr %data, i64 %idxprom
  %1 = load float, ptr %arrayidx, align 4
  %idxprom1 = zext i32 %0 to i64
  %arrayidx2 = getelementptr inbounds nuw [256 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ7reverseE4tile to ptr), i64 0, i64 %idxprom1
  store float %1, ptr %arrayidx2, align 4
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %sub = sub i32 255, %0
  %idxprom3 = zext i32 %sub to i64
  %arrayidx4 = getelementptr inbounds nuw [256 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ7reverseE4tile to ptr), i64 0, i64 %idxprom3
  %2 = load float, ptr %arrayidx4, align 4
  %idxprom5 = zext i32 %0 to i64
  %arrayidx6 = getelementptr inbounds nuw float, ptr %data, i64 %idxprom5
  store float %2, ptr %arrayidx6, align 4
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx42,+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }

!llvm.module.flags = !{!0, !1, !2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
