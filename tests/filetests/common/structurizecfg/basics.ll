; Command: opt -S -passes=structurizecfg

define amdgpu_kernel void @choose(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %low = icmp ult i32 %lane, 16
  br i1 %low, label %then, label %else

then:
  %a = mul i32 %lane, 3
  br label %join

else:
  %b = udiv i32 %lane, 5
  br label %join

join:
  %value = phi i32 [ %a, %then ], [ %b, %else ]
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @search(ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp eq i32 %i, %lane
  br i1 %hit, label %found, label %latch

latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done

found:
  store i32 %i, ptr addrspace(1) %out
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
