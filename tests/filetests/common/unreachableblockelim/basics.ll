; Command: opt -S -passes=unreachableblockelim

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  br label %done

orphan:
  store i32 1, ptr addrspace(1) %out
  br label %done

done:
  %value = phi i32 [ 0, %entry ], [ 1, %orphan ]
  store i32 %value, ptr addrspace(1) %out
  ret void
}
