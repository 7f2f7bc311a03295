; Command: opt -S -passes=structurizecfg
; Oracle: lowgate

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %mode) {
entry:
  switch i32 %mode, label %done [
    i32 0, label %low
    i32 1, label %low
    i32 2, label %low
    i32 7, label %high
  ]

low:
  br label %done

high:
  br label %done

done:
  %value = phi i32 [ 0, %entry ], [ 10, %low ], [ 20, %high ]
  store i32 %value, ptr addrspace(1) %out
  ret void
}
