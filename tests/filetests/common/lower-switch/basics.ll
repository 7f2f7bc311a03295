; Command: opt -S -passes=lower-switch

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

define amdgpu_kernel void @exhaustive(ptr addrspace(1) %out, i32 %mode) {
entry:
  %bits = and i32 %mode, 3
  switch i32 %bits, label %never [
    i32 0, label %a
    i32 1, label %b
    i32 2, label %a
    i32 3, label %a
  ]

never:
  store i32 9, ptr addrspace(1) %out
  ret void

a:
  store i32 1, ptr addrspace(1) %out
  ret void

b:
  ret void
}
