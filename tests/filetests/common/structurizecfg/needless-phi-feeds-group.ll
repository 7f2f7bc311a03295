; Command: opt -S -passes=structurizecfg
; A value of an inner region is looked for once for each phi entry beyond it, and the second search makes a phi.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %u) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %t4 = icmp slt i32 %u, 4
  br i1 %t4, label %t1, label %t3

t1:
  br label %g0

t3:
  %t10 = icmp slt i32 %u, 10
  br i1 %t10, label %t6, label %t7

t6:
  br label %t11

t11:
  br label %t12

t12:
  %t14 = icmp slt i32 %id, 14
  br i1 %t14, label %t11, label %t13

t13:
  br label %t8

t7:
  %t16 = add i32 %u, 1
  br label %t8

t8:
  %v1.1 = phi i32 [ %u, %t13 ], [ %t16, %t7 ]
  %t21 = icmp slt i32 %u, 21
  br i1 %t21, label %t17, label %t19

t17:
  %t25 = icmp slt i32 %id, 25
  br i1 %t25, label %t22, label %t24

t22:
  %t29 = icmp slt i32 %id, 29
  br i1 %t29, label %t26, label %t28

t26:
  br label %g0

t28:
  br label %t24

t24:
  br label %t19

t19:
  %t35 = icmp slt i32 %u, 35
  br i1 %t35, label %t31, label %t33

t31:
  br label %end

t33:
  br label %g0

g0:
  %v1.0 = phi i32 [ %u, %t1 ], [ %v1.1, %t26 ], [ %v1.1, %t33 ]
  br label %end

end:
  %v1.2 = phi i32 [ %v1.0, %g0 ], [ 2, %t31 ]
  store i32 %u, ptr addrspace(1) %out, align 4
  store i32 %v1.2, ptr addrspace(1) %out, align 4
  store i32 %u, ptr addrspace(1) %out, align 4
  store i32 %u, ptr addrspace(1) %out, align 4
  ret void
}

