; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=si-annotate-control-flow
; Oracle: lowgate

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %outside = icmp uge i32 %lane, %count
  br i1 %outside, label %skip, label %work

skip:
  store i32 0, ptr addrspace(1) %out
  br i1 %outside, label %work, label %end

end:
  ret void

work:
  store i32 %lane, ptr addrspace(1) %out
  ret void
}
