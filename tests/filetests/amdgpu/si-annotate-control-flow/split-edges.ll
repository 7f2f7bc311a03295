; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=si-annotate-control-flow

define amdgpu_kernel void @two_exits(i32 %n, ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %head

head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %latch, label %done

latch:
  %next = add i32 %i, 1
  %found = icmp eq i32 %next, %id
  br i1 %found, label %done, label %head

done:
  %last = phi i32 [ -1, %head ], [ %next, %latch ]
  store i32 %last, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @doubled_edge(i1 %uniform, ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = icmp eq i32 %id, 0
  br i1 %uniform, label %test, label %done

test:
  br i1 %first, label %done, label %done

done:
  %value = phi i32 [ 1, %entry ], [ 2, %test ], [ 2, %test ]
  store i32 %value, ptr addrspace(1) %out
  ret void
}
