; Command: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=bonaire -passes=amdgpu-remove-incompatible-functions

@table = global [3 x ptr] [ptr @needs_dpp, ptr @needs_wave32, ptr @has_own_cpu]

define void @needs_dpp() "target-features"="+dpp" {
  ret void
}

define void @needs_wave32() "target-features"="+wavefrontsize32" {
  ret void
}

define void @has_own_cpu() "target-cpu"="gfx1030" "target-features"="+dpp,+wavefrontsize32" {
  ret void
}
