; Command: opt -S -passes=structurizecfg
; Searches in a large region stop early, and must still make the phis that LLVM makes. A chain makes each region large.

target triple = "amdgcn-amd-amdhsa"

; A join of equal values gets no phi, so each search makes those below it again.
define amdgpu_kernel void @join_of_equal_values(ptr addrspace(1) %out, i32 %u) {
b0: br label %b1
b1: br label %b2
b2: br label %b3
b3: br i1 false, label %b5, label %p0
p0: br label %p1
p1: br label %p2
p2: br label %p3
p3: br label %p4
p4: br label %p5
p5: br label %p6
p6: br label %p7
p7: br label %p8
p8: br label %p9
p9: br label %p10
p10: br label %p11
p11: br label %p12
p12: br label %p13
p13: br label %p14
p14: br label %p15
p15: br label %p16
p16: br label %p17
p17: br label %p18
p18: br label %p19
p19: br label %p20
p20: br label %p21
p21: br label %p22
p22: br label %p23
p23: br label %p24
p24: br label %p25
p25: br label %p26
p26: br label %p27
p27: br label %p28
p28: br label %p29
p29: br label %p30
p30: br label %p31
p31: br label %p32
p32: br label %p33
p33: br label %p34
p34: br label %p35
p35: br label %p36
p36: br label %p37
p37: br label %p38
p38: br label %p39
p39: br label %p40
p40: br label %p41
p41: br label %p42
p42: br label %p43
p43: br label %p44
p44: br label %p45
p45: br label %p46
p46: br label %p47
p47: br label %p48
p48: br label %p49
p49: br label %p50
p50: br label %p51
p51: br label %p52
p52: br label %p53
p53: br label %p54
p54: br label %b4
b4: br label %b6
b5: br i1 false, label %b10, label %b8
b6: br i1 false, label %b7, label %b10
b7: br label %b8
b8:
  %v0.1 = phi i32 [ 1, %b5 ], [ 0, %b7 ]
  br label %b9
b9: br label %b10
b10:
  %v0.0 = phi i32 [ 1, %b5 ], [ %v0.1, %b9 ], [ 0, %b6 ]
  ret void
}

; Phis below one of nothing but `poison` are not shared between variables.
define amdgpu_kernel void @poison_above(ptr addrspace(1) %out, i32 %u) {
b0: br label %p0
p0: br label %p1
p1: br label %p2
p2: br label %p3
p3: br label %p4
p4: br label %p5
p5: br label %p6
p6: br label %p7
p7: br label %p8
p8: br label %p9
p9: br label %p10
p10: br label %p11
p11: br label %p12
p12: br label %p13
p13: br label %p14
p14: br label %p15
p15: br label %p16
p16: br label %p17
p17: br label %p18
p18: br label %p19
p19: br label %p20
p20: br label %p21
p21: br label %p22
p22: br label %p23
p23: br label %p24
p24: br label %p25
p25: br label %p26
p26: br label %p27
p27: br label %p28
p28: br label %p29
p29: br label %p30
p30: br label %p31
p31: br label %p32
p32: br label %p33
p33: br label %p34
p34: br label %p35
p35: br label %p36
p36: br label %p37
p37: br label %p38
p38: br label %p39
p39: br label %p40
p40: br label %p41
p41: br label %p42
p42: br label %p43
p43: br label %p44
p44: br label %p45
p45: br label %p46
p46: br label %p47
p47: br label %p48
p48: br label %p49
p49: br label %p50
p50: br label %p51
p51: br label %p52
p52: br label %p53
p53: br label %p54
p54: br label %b1
b1:
  %c1 = icmp slt i32 0, 1
  br i1 %c1, label %b7, label %b2
b2: br i1 false, label %b3, label %b4
b3:
  %x3_0 = add i32 0, 1
  br i1 false, label %p0, label %b5
b4: br label %b6
b5: br label %b6
b6:
  %v0.2 = phi i32 [ %x3_0, %b5 ], [ 0, %b4 ]
  br label %b8
b7: br label %b8
b8:
  %v0.1 = phi i32 [ 0, %b7 ], [ %v0.2, %b6 ]
  ret void
}

; Nor are they shared within a group.
define amdgpu_kernel void @poison_above_group(ptr addrspace(1) %out, i32 %u) {
b0: br i1 false, label %b23, label %b1
b1:
  %c1 = icmp slt i32 0, 1
  br i1 %c1, label %p0, label %b8
p0: br label %p1
p1: br label %p2
p2: br label %p3
p3: br label %p4
p4: br label %p5
p5: br label %p6
p6: br label %p7
p7: br label %p8
p8: br label %p9
p9: br label %p10
p10: br label %p11
p11: br label %p12
p12: br label %p13
p13: br label %p14
p14: br label %p15
p15: br label %p16
p16: br label %p17
p17: br label %p18
p18: br label %p19
p19: br label %p20
p20: br label %p21
p21: br label %p22
p22: br label %p23
p23: br label %p24
p24: br label %p25
p25: br label %p26
p26: br label %p27
p27: br label %p28
p28: br label %p29
p29: br label %p30
p30: br label %p31
p31: br label %p32
p32: br label %p33
p33: br label %p34
p34: br label %p35
p35: br label %p36
p36: br label %p37
p37: br label %p38
p38: br label %p39
p39: br label %p40
p40: br label %p41
p41: br label %p42
p42: br label %p43
p43: br label %p44
p44: br label %p45
p45: br label %p46
p46: br label %b2
b2:
  %c2 = icmp slt i32 0, 2
  br i1 %c2, label %b9, label %b3
b3: br label %b6
b6:
  %c6 = icmp slt i32 0, 6
  br i1 %c6, label %b13, label %b7
b7: br label %b14
b8: br i1 false, label %b12, label %b15
b9: br label %b10
b10: br i1 false, label %b15, label %b11
b11: br label %b14
b12: br label %b16
b13: br label %b16
b14: br label %b15
b15:
  %v0.3 = phi i32 [ 1, %b10 ], [ 1, %b14 ], [ 0, %b8 ]
  br label %b23
b16: br label %b18
b18: br label %b23
b23:
  %v0.0 = phi i32 [ 0, %b0 ], [ %v0.3, %b15 ], [ 0, %b18 ]
  ret void
}

; A source of `poison` does reuse a phi of nothing but `poison`.
define amdgpu_kernel void @source_of_poison(ptr addrspace(1) %out, i32 %u) {
b0: br label %b1
b1: br label %b3
b3: br label %b4
b4: br i1 false, label %b9, label %p0
p0: br label %p1
p1: br label %p2
p2: br label %p3
p3: br label %p4
p4: br label %p5
p5: br label %p6
p6: br label %p7
p7: br label %p8
p8: br label %p9
p9: br label %p10
p10: br label %p11
p11: br label %p12
p12: br label %p13
p13: br label %p14
p14: br label %p15
p15: br label %p16
p16: br label %p17
p17: br label %p18
p18: br label %p19
p19: br label %p20
p20: br label %p21
p21: br label %p22
p22: br label %p23
p23: br label %p24
p24: br label %p25
p25: br label %p26
p26: br label %p27
p27: br label %p28
p28: br label %p29
p29: br label %p30
p30: br label %p31
p31: br label %p32
p32: br label %p33
p33: br label %p34
p34: br label %b8
b8: br label %b13
b9: br label %b10
b10: br label %b11
b11:
  %x11_0 = add i32 0, 1
  br label %b16
b13:
  %c13 = icmp slt i32 %u, 13
  br i1 %c13, label %b16, label %b18
b16:
  %v0.0 = phi i32 [ poison, %b13 ], [ %x11_0, %b11 ]
  br i1 false, label %b45, label %b17
b17: br label %b22
b18: br i1 false, label %b19, label %b45
b19: br i1 false, label %b45, label %b20
b20: br label %b21
b21: br i1 false, label %b24, label %b25
b22: br i1 false, label %b29, label %b23
b23: br i1 false, label %b28, label %b25
b24: br label %b27
b25: br label %b27
b27: br label %b31
b28: br label %b32
b29: br i1 false, label %b36, label %b30
b30: br label %b34
b31: br label %b38
b32: br i1 false, label %b45, label %b34
b34:
  %v0.4 = phi i32 [ 0, %b30 ], [ %v0.0, %b32 ]
  %v1.7 = phi i32 [ 0, %b30 ], [ 0, %b32 ]
  br label %b36
b36:
  %v0.3 = phi i32 [ poison, %b29 ], [ %v0.4, %b34 ]
  br label %b38
b38: br label %b45
b45:
  %v0.1 = phi i32 [ %v0.0, %b32 ], [ poison, %b38 ], [ poison, %b18 ], [ poison, %b19 ], [ %v0.0, %b16 ]
  ret void
}

; Of two equal phis, the later one is taken.
define amdgpu_kernel void @twins(ptr addrspace(1) %out, i32 %u) {
b0: br label %b1
b1: br label %b2
b2: br label %b3
b3: br label %b4
b4: br i1 false, label %p0, label %b13
p0: br label %p1
p1: br label %p2
p2: br label %p3
p3: br label %p4
p4: br label %p5
p5: br label %p6
p6: br label %p7
p7: br label %p8
p8: br label %p9
p9: br label %p10
p10: br label %p11
p11: br label %p12
p12: br label %p13
p13: br label %p14
p14: br label %p15
p15: br label %p16
p16: br label %p17
p17: br label %p18
p18: br label %p19
p19: br label %p20
p20: br label %p21
p21: br label %p22
p22: br label %p23
p23: br label %p24
p24: br label %p25
p25: br label %p26
p26: br label %p27
p27: br label %p28
p28: br label %p29
p29: br label %p30
p30: br label %p31
p31: br label %p32
p32: br label %p33
p33: br label %p34
p34: br label %p35
p35: br label %p36
p36: br label %p37
p37: br label %p38
p38: br label %p39
p39: br label %p40
p40: br label %p41
p41: br label %p42
p42: br label %p43
p43: br label %p44
p44: br label %b5
b5: br label %b9
b9:
  %x9_1 = add i32 0, 1
  %c9 = icmp slt i32 %u, 9
  br i1 %c9, label %b11, label %b10
b10: br i1 false, label %b11, label %b14
b11: br label %b12
b12: br i1 false, label %b13, label %b32
b13:
  %v1.0 = phi i32 [ poison, %b4 ], [ %x9_1, %b12 ]
  br i1 false, label %b14, label %b21
b14: br label %b15
b15: br label %b16
b16: br label %b17
b17: br label %b18
b18: br label %b25
b21: br label %b25
b25:
  %v1.3 = phi i32 [ 0, %b18 ], [ %v1.0, %b21 ]
  br label %b32
b32:
  %v1.1 = phi i32 [ poison, %b25 ], [ %x9_1, %b12 ]
  ret void
}

; An old phi is both found on the way and brought by a source.
define amdgpu_kernel void @old_phi_as_source(ptr addrspace(1) %out, i32 %u) {
b0: br i1 false, label %p0, label %b2
p0: br label %p1
p1: br label %p2
p2: br label %p3
p3: br label %p4
p4: br label %p5
p5: br label %p6
p6: br label %p7
p7: br label %p8
p8: br label %p9
p9: br label %p10
p10: br label %p11
p11: br label %p12
p12: br label %p13
p13: br label %p14
p14: br label %p15
p15: br label %p16
p16: br label %p17
p17: br label %p18
p18: br label %p19
p19: br label %p20
p20: br label %p21
p21: br label %p22
p22: br label %p23
p23: br label %p24
p24: br label %p25
p25: br label %p26
p26: br label %p27
p27: br label %p28
p28: br label %p29
p29: br label %p30
p30: br label %p31
p31: br label %p32
p32: br label %b1
b1: br i1 false, label %b41, label %b40
b2: br label %b3
b3:
  %c3 = icmp slt i32 %u, 3
  br i1 %c3, label %b5, label %b4
b4: br label %b5
b5:
  %v0.1 = phi i32 [ undef, %b3 ], [ 0, %b4 ]
  %c5 = icmp slt i32 0, 5
  br i1 %c5, label %b7, label %b6
b6: br label %b35
b7: br i1 false, label %b28, label %b9
b9: br label %b11
b11: br i1 false, label %b12, label %b13
b12: br i1 false, label %b23, label %b13
b13: br label %b14
b14: br label %b15
b15: br label %b16
b16: br label %b17
b17: br label %b18
b18: br label %b19
b19: br label %b20
b20: br label %b21
b21: br label %b40
b23:
  %v0.3 = phi i32 [ %v0.1, %b12 ]
  br label %b24
b24: br label %b41
b28: br label %b29
b29: br label %b31
b31: br label %b33
b33: br label %b34
b34: br label %b35
b35:
  %v0.2 = phi i32 [ 0, %b34 ], [ %v0.1, %b6 ]
  br label %b36
b36: br label %b38
b38: br label %b41
b40: br label %b41
b41:
  %v0.0 = phi i32 [ 0, %b1 ], [ 0, %b40 ], [ 0, %b38 ], [ %v0.3, %b24 ]
  ret void
}
