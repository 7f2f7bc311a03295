; Title: Values leave loops through phis
; Command: opt -S -passes=lcssa
; Step: lcssa
; Look for: `%i` is used after the loop, so it passes through `%i.lcssa`.

define amdgpu_kernel void @search(ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp eq i32 %i, %lane
  br i1 %hit, label %found, label %latch

latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done

found:
  store i32 %i, ptr addrspace(1) %out
  br label %done

done:
  ret void
}
