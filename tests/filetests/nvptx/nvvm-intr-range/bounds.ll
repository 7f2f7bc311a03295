; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=nvvm-intr-range

define ptx_kernel void @bounded() "nvvm.reqntid"="16,8" "nvvm.cluster_dim"="2,2" {
  %x = call range(i32 5, 500) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %rank = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  ret void
}
