; Title: A cycle gets one header
; Command: opt -S -passes=fix-irreducible
; Step: fix-irreducible
; Look for: `%ping` and `%pong` are both entries of the cycle, so a guard block chooses between them.

define amdgpu_kernel void @k(ptr addrspace(1) %out, i1 %start) {
entry:
  br i1 %start, label %ping, label %pong

ping:
  %a = phi i32 [ 0, %entry ], [ %next, %pong ]
  store i32 %a, ptr addrspace(1) %out
  br label %pong

pong:
  %b = phi i32 [ 1, %entry ], [ %a, %ping ]
  %next = add i32 %b, 2
  %more = icmp ult i32 %next, 64
  br i1 %more, label %ping, label %done

done:
  ret void
}
