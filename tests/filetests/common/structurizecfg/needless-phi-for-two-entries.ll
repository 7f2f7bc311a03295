; Command: opt -S -passes=structurizecfg
; A value of an inner region is looked for once for each phi entry beyond it, and the second search makes a phi.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %u) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %t5 = icmp slt i32 %u, 5
  br i1 %t5, label %t1, label %t3

t1:
  br label %end

t3:
  br label %t7

t7:
  %t11 = add i32 %u, 1
  br label %t8

t8:
  %t12 = icmp slt i32 %u, 12
  br i1 %t12, label %t7, label %t9

t9:
  %t16 = icmp slt i32 %id, 16
  br i1 %t16, label %t13, label %t15

t13:
  %t21 = icmp slt i32 %t11, 21
  br i1 %t21, label %t17, label %t18

t17:
  br label %t19

t18:
  %t25 = icmp slt i32 %id, 25
  br i1 %t25, label %t22, label %t24

t22:
  br label %end

t24:
  br label %t19

t19:
  br label %t15

t15:
  %t30 = icmp slt i32 %u, 30
  br i1 %t30, label %t27, label %t29

t27:
  br label %end

t29:
  unreachable

end:
  %v3.0 = phi i32 [ %u, %t1 ], [ %t11, %t27 ], [ %t11, %t22 ]
  store i32 %u, ptr addrspace(1) %out, align 4
  store i32 %u, ptr addrspace(1) %out, align 4
  store i32 %u, ptr addrspace(1) %out, align 4
  store i32 %v3.0, ptr addrspace(1) %out, align 4
  ret void
}

