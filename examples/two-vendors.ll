; Title: One kernel, two vendors
; Command: lower -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; Compare: lower -mtriple=nvptx64-nvidia-cuda -mcpu=sm_70
; Look for: amdgcn loads the arguments from memory and takes the `switch` apart. NVPTX keeps both, since PTX has parameters and free control flow.

define amdgpu_kernel void @classify(ptr addrspace(1) %out, i32 %kind) {
entry:
  switch i32 %kind, label %done [
    i32 1, label %small
    i32 8, label %large
  ]

small:
  br label %done

large:
  br label %done

done:
  %size = phi i32 [ 0, %entry ], [ 16, %small ], [ 1024, %large ]
  store i32 %size, ptr addrspace(1) %out
  ret void
}
