; Title: Loads that may use the scalar cache
; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-annotate-uniform
; Step: amdgpu-annotate-uniform
; Look for: `%before` is marked `!amdgpu.noclobber`. `%after` is not, because a store may have changed its memory.

define amdgpu_kernel void @k(ptr addrspace(1) %out, i1 %again) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %shared = getelementptr i32, ptr addrspace(1) %out, i64 4
  %before = load i32, ptr addrspace(1) %shared
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %before, ptr addrspace(1) %own
  br i1 %again, label %reload, label %done

reload:
  %after = load i32, ptr addrspace(1) %shared
  store i32 %after, ptr addrspace(1) %out
  br label %done

done:
  ret void
}
