; Command: opt -S -passes=structurizecfg
; Large enough for shortcuts round a loop, and for an index of the phis in a block.

define amdgpu_kernel void @long_loop(ptr addrspace(1) %out, i32 %v0) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %h
h:
  %c0 = icmp eq i32 %id, 7
  br i1 %c0, label %a0, label %e0
a0:
  %w0 = load i32, ptr addrspace(1) %out
  %c1 = icmp eq i32 %id, 7
  br i1 %c1, label %t0, label %e0
t0:
  store i32 %w0, ptr addrspace(1) %out
  br label %x0
e0:
  store i32 0, ptr addrspace(1) %out
  br label %x0
x0:
  %c2 = icmp eq i32 %id, 7
  br i1 %c2, label %a1, label %e1
a1:
  %w1 = load i32, ptr addrspace(1) %out
  %c3 = icmp eq i32 %id, 7
  br i1 %c3, label %t1, label %e1
t1:
  store i32 %w1, ptr addrspace(1) %out
  br label %x1
e1:
  store i32 1, ptr addrspace(1) %out
  br label %x1
x1:
  %c4 = icmp eq i32 %id, 7
  br i1 %c4, label %a2, label %e2
a2:
  %w2 = load i32, ptr addrspace(1) %out
  %c5 = icmp eq i32 %id, 7
  br i1 %c5, label %t2, label %e2
t2:
  store i32 %w2, ptr addrspace(1) %out
  br label %x2
e2:
  store i32 2, ptr addrspace(1) %out
  br label %x2
x2:
  %c6 = icmp eq i32 %id, 7
  br i1 %c6, label %a3, label %e3
a3:
  %w3 = load i32, ptr addrspace(1) %out
  %c7 = icmp eq i32 %id, 7
  br i1 %c7, label %t3, label %e3
t3:
  store i32 %w3, ptr addrspace(1) %out
  br label %x3
e3:
  store i32 3, ptr addrspace(1) %out
  br label %x3
x3:
  %c8 = icmp eq i32 %id, 7
  br i1 %c8, label %a4, label %e4
a4:
  %w4 = load i32, ptr addrspace(1) %out
  %c9 = icmp eq i32 %id, 7
  br i1 %c9, label %t4, label %e4
t4:
  store i32 %w4, ptr addrspace(1) %out
  br label %x4
e4:
  store i32 4, ptr addrspace(1) %out
  br label %x4
x4:
  %c10 = icmp eq i32 %id, 7
  br i1 %c10, label %a5, label %e5
a5:
  %w5 = load i32, ptr addrspace(1) %out
  %c11 = icmp eq i32 %id, 7
  br i1 %c11, label %t5, label %e5
t5:
  store i32 %w5, ptr addrspace(1) %out
  br label %x5
e5:
  store i32 5, ptr addrspace(1) %out
  br label %x5
x5:
  %c12 = icmp eq i32 %id, 7
  br i1 %c12, label %a6, label %e6
a6:
  %w6 = load i32, ptr addrspace(1) %out
  %c13 = icmp eq i32 %id, 7
  br i1 %c13, label %t6, label %e6
t6:
  store i32 %w6, ptr addrspace(1) %out
  br label %x6
e6:
  store i32 6, ptr addrspace(1) %out
  br label %x6
x6:
  %c14 = icmp eq i32 %id, 7
  br i1 %c14, label %a7, label %e7
a7:
  %w7 = load i32, ptr addrspace(1) %out
  %c15 = icmp eq i32 %id, 7
  br i1 %c15, label %t7, label %e7
t7:
  store i32 %w7, ptr addrspace(1) %out
  br label %x7
e7:
  store i32 7, ptr addrspace(1) %out
  br label %x7
x7:
  %c16 = icmp eq i32 %id, 7
  br i1 %c16, label %a8, label %e8
a8:
  %w8 = load i32, ptr addrspace(1) %out
  %c17 = icmp eq i32 %id, 7
  br i1 %c17, label %t8, label %e8
t8:
  store i32 %w8, ptr addrspace(1) %out
  br label %x8
e8:
  store i32 8, ptr addrspace(1) %out
  br label %x8
x8:
  %c18 = icmp eq i32 %id, 7
  br i1 %c18, label %a9, label %e9
a9:
  %w9 = load i32, ptr addrspace(1) %out
  %c19 = icmp eq i32 %id, 7
  br i1 %c19, label %t9, label %e9
t9:
  store i32 %w9, ptr addrspace(1) %out
  br label %x9
e9:
  store i32 9, ptr addrspace(1) %out
  br label %x9
x9:
  %c20 = icmp eq i32 %id, 7
  br i1 %c20, label %a10, label %e10
a10:
  %w10 = load i32, ptr addrspace(1) %out
  %c21 = icmp eq i32 %id, 7
  br i1 %c21, label %t10, label %e10
t10:
  store i32 %w10, ptr addrspace(1) %out
  br label %x10
e10:
  store i32 10, ptr addrspace(1) %out
  br label %x10
x10:
  %c22 = icmp eq i32 %id, 7
  br i1 %c22, label %a11, label %e11
a11:
  %w11 = load i32, ptr addrspace(1) %out
  %c23 = icmp eq i32 %id, 7
  br i1 %c23, label %t11, label %e11
t11:
  store i32 %w11, ptr addrspace(1) %out
  br label %x11
e11:
  store i32 11, ptr addrspace(1) %out
  br label %x11
x11:
  %c24 = icmp eq i32 %id, 7
  br i1 %c24, label %a12, label %e12
a12:
  %w12 = load i32, ptr addrspace(1) %out
  %c25 = icmp eq i32 %id, 7
  br i1 %c25, label %t12, label %e12
t12:
  store i32 %w12, ptr addrspace(1) %out
  br label %x12
e12:
  store i32 12, ptr addrspace(1) %out
  br label %x12
x12:
  %c26 = icmp eq i32 %id, 7
  br i1 %c26, label %a13, label %e13
a13:
  %w13 = load i32, ptr addrspace(1) %out
  %c27 = icmp eq i32 %id, 7
  br i1 %c27, label %t13, label %e13
t13:
  store i32 %w13, ptr addrspace(1) %out
  br label %x13
e13:
  store i32 13, ptr addrspace(1) %out
  br label %x13
x13:
  %c28 = icmp eq i32 %id, 7
  br i1 %c28, label %a14, label %e14
a14:
  %w14 = load i32, ptr addrspace(1) %out
  %c29 = icmp eq i32 %id, 7
  br i1 %c29, label %t14, label %e14
t14:
  store i32 %w14, ptr addrspace(1) %out
  br label %x14
e14:
  store i32 14, ptr addrspace(1) %out
  br label %x14
x14:
  %c30 = icmp eq i32 %id, 7
  br i1 %c30, label %a15, label %e15
a15:
  %w15 = load i32, ptr addrspace(1) %out
  %c31 = icmp eq i32 %id, 7
  br i1 %c31, label %t15, label %e15
t15:
  store i32 %w15, ptr addrspace(1) %out
  br label %x15
e15:
  store i32 15, ptr addrspace(1) %out
  br label %x15
x15:
  %cz = icmp eq i32 %id, 7
  br i1 %cz, label %h, label %x
x:
  ret void
}

define amdgpu_kernel void @crowded(ptr addrspace(1) %out, i32 %v0) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c0 = icmp eq i32 %id, 7
  br i1 %c0, label %t, label %e
t:
  br label %j
e:
  %b = mul i32 %id, 3
  br label %j
j:
  %p0 = phi i32 [ 0, %t ], [ %b, %e ]
  %p1 = phi i32 [ 1, %t ], [ 2, %e ]
  %p2 = phi i32 [ 2, %t ], [ 3, %e ]
  %p3 = phi i32 [ 3, %t ], [ 4, %e ]
  %p4 = phi i32 [ 4, %t ], [ 5, %e ]
  %p5 = phi i32 [ 5, %t ], [ %b, %e ]
  %p6 = phi i32 [ 6, %t ], [ 7, %e ]
  %p7 = phi i32 [ 7, %t ], [ 8, %e ]
  %p8 = phi i32 [ 8, %t ], [ 9, %e ]
  %p9 = phi i32 [ 9, %t ], [ 10, %e ]
  %p10 = phi i32 [ 10, %t ], [ %b, %e ]
  %p11 = phi i32 [ 11, %t ], [ 12, %e ]
  %p12 = phi i32 [ 12, %t ], [ 13, %e ]
  %p13 = phi i32 [ 13, %t ], [ 14, %e ]
  %p14 = phi i32 [ 14, %t ], [ 15, %e ]
  %p15 = phi i32 [ 15, %t ], [ %b, %e ]
  %p16 = phi i32 [ 16, %t ], [ 17, %e ]
  %p17 = phi i32 [ 17, %t ], [ 18, %e ]
  %p18 = phi i32 [ 18, %t ], [ 19, %e ]
  %p19 = phi i32 [ 19, %t ], [ 20, %e ]
  %p20 = phi i32 [ 20, %t ], [ %b, %e ]
  %p21 = phi i32 [ 21, %t ], [ 22, %e ]
  %p22 = phi i32 [ 22, %t ], [ 23, %e ]
  %p23 = phi i32 [ 23, %t ], [ 24, %e ]
  %p24 = phi i32 [ 24, %t ], [ 25, %e ]
  %p25 = phi i32 [ 25, %t ], [ %b, %e ]
  %p26 = phi i32 [ 26, %t ], [ 27, %e ]
  %p27 = phi i32 [ 27, %t ], [ 28, %e ]
  %p28 = phi i32 [ 28, %t ], [ 29, %e ]
  %p29 = phi i32 [ 29, %t ], [ 30, %e ]
  %p30 = phi i32 [ 30, %t ], [ %b, %e ]
  %p31 = phi i32 [ 31, %t ], [ 32, %e ]
  %p32 = phi i32 [ 32, %t ], [ 33, %e ]
  %p33 = phi i32 [ 33, %t ], [ 34, %e ]
  %p34 = phi i32 [ 34, %t ], [ 35, %e ]
  %p35 = phi i32 [ 35, %t ], [ %b, %e ]
  %p36 = phi i32 [ 0, %t ], [ 37, %e ]
  %p37 = phi i32 [ 1, %t ], [ 1, %e ]
  %p38 = phi i32 [ 2, %t ], [ 2, %e ]
  %p39 = phi i32 [ 3, %t ], [ 3, %e ]
  ret void
}

define amdgpu_kernel void @traps(ptr addrspace(1) %out, i32 %v0) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c0 = icmp eq i32 %id, 7
  br i1 %c0, label %l0, label %b0
l0:
  store i32 0, ptr addrspace(1) %out
  unreachable
b0:
  %c1 = icmp eq i32 %id, 7
  br i1 %c1, label %l1, label %b1
l1:
  store i32 1, ptr addrspace(1) %out
  unreachable
b1:
  %c2 = icmp eq i32 %id, 7
  br i1 %c2, label %l2, label %b2
l2:
  store i32 2, ptr addrspace(1) %out
  unreachable
b2:
  ret void
}
