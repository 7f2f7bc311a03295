; Title: A function for a newer GPU is removed
; Command: lower -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; Step: amdgpu-remove-incompatible-functions
; Look for: `@with_dot` asks for an instruction set that gfx900 lacks. The remark names it; try gfx906.

define i32 @with_dot(i32 %a, i32 %b) "target-features"="+dot1-insts" {
  %sum = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 0, i1 false)
  ret i32 %sum
}

define i32 @portable(i32 %a, i32 %b) {
  %product = mul i32 %a, %b
  ret i32 %product
}
