; Command: lower -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; Oracle: lowgate

define void @rare(ptr addrspace(1) %p, i128 %wide, i64 %n) {
  %quotient = udiv i128 %wide, %wide
  %old = atomicrmw nand ptr addrspace(1) %p, i32 1 monotonic
  call void @llvm.memset.p1.i64(ptr addrspace(1) %p, i8 0, i64 %n, i1 false)
  call void @llvm.memset.p1.i64(ptr addrspace(1) %p, i8 0, i64 16, i1 false)
  ret void
}
