; Command: opt -disable-output -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 '-passes=print<uniformity>'
; Each divergent exit adds what the others have not marked: a join of its own, or another loop that it leaves.

define amdgpu_kernel void @exits(i1 %uniform) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %outer

outer:
  br label %inner

inner:
  br i1 %uniform, label %b0, label %u0

b0:
  %c0 = icmp eq i32 %lane, 0
  br i1 %c0, label %y0, label %b1

b1:
  %c1 = icmp eq i32 %lane, 1
  br i1 %c1, label %y1, label %b2

b2:
  %c2 = icmp eq i32 %lane, 2
  br i1 %c2, label %latch, label %b3

b3:
  br i1 %uniform, label %u1, label %b4

b4:
  br i1 %uniform, label %u2, label %b5

b5:
  %c5 = icmp eq i32 %lane, 5
  br i1 %c5, label %y5, label %b6

b6:
  %c6 = icmp eq i32 %lane, 6
  br i1 %c6, label %y6, label %inner

latch:
  br label %outer

y0:
  br label %end

y1:
  br label %mixed

u0:
  br label %mixed

mixed:
  %parted = phi i32 [ 0, %y1 ], [ 1, %u0 ]
  br label %end

u1:
  br label %end

u2:
  br label %end

y5:
  br label %end

y6:
  br label %end

end:
  %last = phi i32 [ 0, %y0 ], [ 1, %mixed ], [ 2, %u1 ], [ 3, %u2 ], [ 4, %y5 ], [ 5, %y6 ]
  ret void
}
