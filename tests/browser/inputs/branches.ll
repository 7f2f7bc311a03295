target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @choose(ptr addrspace(1) %out) #0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %doubled = call i32 @twice(i32 %id)
  switch i32 %id, label %done [
    i32 0, label %first
    i32 5, label %second
  ]

first:
  store i32 %doubled, ptr addrspace(1) %out, !note !0
  br label %done

second:
  store i32 7, ptr addrspace(1) %out
  br label %done

nowhere:
  store i32 9, ptr addrspace(1) %out
  br label %done

done:
  ret void
}

define internal i32 @twice(i32 %x) alwaysinline {
  %sum = add i32 %x, %x
  ret i32 %sum
}

define amdgpu_kernel void @idle() {
  ret void
}

attributes #0 = { nounwind }

!0 = !{!"kept"}
