; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-lower-kernel-attributes

define i32 @local_size() "uniform-work-group-size"="true" {
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %size.field = getelementptr i8, ptr addrspace(4) %packet, i64 6
  %short = load i16, ptr addrspace(4) %size.field
  %grid.field = getelementptr i8, ptr addrspace(4) %packet, i64 16
  %grid = load i32, ptr addrspace(4) %grid.field
  %size = zext i16 %short to i32
  %id = call i32 @llvm.amdgcn.workgroup.id.y()
  %done = mul i32 %id, %size
  %left = sub i32 %grid, %done
  %clamped = call i32 @llvm.umin.i32(i32 %left, i32 %size)
  ret i32 %clamped
}

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 400}
