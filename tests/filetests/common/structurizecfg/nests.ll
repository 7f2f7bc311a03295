; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=fix-irreducible,unify-loop-exits,structurizecfg,lcssa
; Loops three deep, with values and edges that leave several at once.

define amdgpu_kernel void @counted(ptr addrspace(1) %out, i32 %v0) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %p0
p0:
  br label %h0
h0:
  %i0 = phi i32 [0, %p0], [%n0, %l0]
  %c0 = icmp eq i32 %i0, 7
  br i1 %c0, label %b0, label %x0
b0:
  br label %p1
p1:
  br label %h1
h1:
  %i1 = phi i32 [0, %p1], [%n1, %l1]
  %c1 = icmp eq i32 %i1, 7
  br i1 %c1, label %b1, label %x1
b1:
  br label %p2
p2:
  br label %h2
h2:
  %i2 = phi i32 [0, %p2], [%n2, %l2]
  %c2 = icmp eq i32 %i2, 7
  br i1 %c2, label %b2, label %x2
b2:
  store i32 0, ptr addrspace(1) %out
  br label %l2
l2:
  %n2 = add i32 %i2, %id
  br label %h2
x2:
  store i32 %i2, ptr addrspace(1) %out
  br label %l1
l1:
  %n1 = add i32 %i1, %id
  br label %h1
x1:
  store i32 %i1, ptr addrspace(1) %out
  br label %l0
l0:
  %n0 = add i32 %i0, %id
  br label %h0
x0:
  store i32 %i0, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @two_exits(ptr addrspace(1) %out, i32 %v0) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %h0
h0:
  %cg0 = icmp eq i32 %id, 7
  br i1 %cg0, label %b0, label %y0
b0:
  br label %h1
h1:
  %cg1 = icmp eq i32 %id, 7
  br i1 %cg1, label %b1, label %y1
b1:
  br label %h2
h2:
  %cg2 = icmp eq i32 %id, 7
  br i1 %cg2, label %b2, label %y2
b2:
  store i32 0, ptr addrspace(1) %out
  %c2 = icmp eq i32 %id, 7
  br i1 %c2, label %h2, label %x2
y2:
  store i32 2, ptr addrspace(1) %out
  br label %x2
x2:
  %c1 = icmp eq i32 %id, 7
  br i1 %c1, label %h1, label %x1
y1:
  store i32 1, ptr addrspace(1) %out
  br label %x1
x1:
  %c0 = icmp eq i32 %id, 7
  br i1 %c0, label %h0, label %x0
y0:
  store i32 0, ptr addrspace(1) %out
  br label %x0
x0:
  ret void
}

define amdgpu_kernel void @irreducible(ptr addrspace(1) %out, i32 %v0) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %cg0 = icmp eq i32 %id, 7
  br i1 %cg0, label %h0, label %l0
h0:
  %cg1 = icmp eq i32 %id, 7
  br i1 %cg1, label %h1, label %l1
h1:
  %cg2 = icmp eq i32 %id, 7
  br i1 %cg2, label %h2, label %l2
h2:
  store i32 0, ptr addrspace(1) %out
  br label %l2
l2:
  %c2 = icmp eq i32 %id, 7
  br i1 %c2, label %h2, label %x2
x2:
  br label %l1
l1:
  %c1 = icmp eq i32 %id, 7
  br i1 %c1, label %h1, label %x1
x1:
  br label %l0
l0:
  %c0 = icmp eq i32 %id, 7
  br i1 %c0, label %h0, label %x0
x0:
  ret void
}

define amdgpu_kernel void @used_outside(ptr addrspace(1) %out, i32 %v0) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %h0
h0:
  br label %h1
h1:
  br label %h2
h2:
  %w = load i32, ptr addrspace(1) %out
  %c2 = icmp eq i32 %id, 7
  br i1 %c2, label %h2, label %x2
x2:
  %c1 = icmp eq i32 %id, 7
  br i1 %c1, label %h1, label %x1
x1:
  %c0 = icmp eq i32 %id, 7
  br i1 %c0, label %h0, label %x0
x0:
  store i32 %w, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @long_break(ptr addrspace(1) %out, i32 %v0) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %h0
h0:
  br label %h1
h1:
  br label %h2
h2:
  %cz = icmp eq i32 %id, 7
  br i1 %cz, label %x0, label %m
m:
  %c2 = icmp eq i32 %id, 7
  br i1 %c2, label %h2, label %x2
x2:
  %c1 = icmp eq i32 %id, 7
  br i1 %c1, label %h1, label %x1
x1:
  %c0 = icmp eq i32 %id, 7
  br i1 %c0, label %h0, label %x0
x0:
  ret void
}
