; Command: opt -S -mtriple=r600 -passes=amdgpu-always-inline

@resume = addrspace(1) constant ptr blockaddress(@uncalled, %again)

define void @uncalled() {
entry:
  br label %again
again:
  ret void
}
