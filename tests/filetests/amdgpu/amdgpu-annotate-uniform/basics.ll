; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=amdgpu-annotate-uniform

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

define amdgpu_kernel void @nest(ptr addrspace(1) %out, i32 %limit) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %outer

outer:
  %i = phi i32 [ 0, %entry ], [ %sum, %after ]
  br label %inner

inner:
  %j = phi i32 [ %i, %outer ], [ %sum, %step ]
  %big = icmp ugt i32 %j, %limit
  br i1 %big, label %clamp, label %step

clamp:
  store i32 %j, ptr addrspace(1) %out
  br label %step

step:
  %sum = add i32 %j, %lane
  %again = icmp ult i32 %sum, 100
  br i1 %again, label %inner, label %after

after:
  %more = icmp ult i32 %sum, 1000
  br i1 %more, label %outer, label %done

done:
  store i32 %j, ptr addrspace(1) %out
  ret void
}
