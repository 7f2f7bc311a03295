; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=structurizecfg

define ptr addrspace(1) @offset_gfx803(i1 %c, ptr addrspace(1) %other, ptr addrspace(1) %p) "target-cpu"="gfx803" {
entry:
  br i1 %c, label %else, label %then

else:
  %cheap = getelementptr i8, ptr addrspace(1) %p, i64 3000
  br label %join

then:
  fence seq_cst
  br label %join

join:
  %result = phi ptr addrspace(1) [ %cheap, %else ], [ %other, %then ]
  ret ptr addrspace(1) %result
}

define ptr addrspace(1) @offset_gfx942(i1 %c, ptr addrspace(1) %other, ptr addrspace(1) %p) "target-cpu"="gfx942" {
entry:
  br i1 %c, label %else, label %then

else:
  %cheap = getelementptr i8, ptr addrspace(1) %p, i64 3000
  br label %join

then:
  fence seq_cst
  br label %join

join:
  %result = phi ptr addrspace(1) [ %cheap, %else ], [ %other, %then ]
  ret ptr addrspace(1) %result
}

define ptr addrspace(1) @offset_gfx1030(i1 %c, ptr addrspace(1) %other, ptr addrspace(1) %p) "target-cpu"="gfx1030" {
entry:
  br i1 %c, label %else, label %then

else:
  %cheap = getelementptr i8, ptr addrspace(1) %p, i64 3000
  br label %join

then:
  fence seq_cst
  br label %join

join:
  %result = phi ptr addrspace(1) [ %cheap, %else ], [ %other, %then ]
  ret ptr addrspace(1) %result
}

define i32 @widening_load(i1 %c, i32 %other, ptr addrspace(1) %p) {
entry:
  %short = load i16, ptr addrspace(1) %p
  br i1 %c, label %else, label %then

else:
  %cheap = sext i16 %short to i32
  br label %join

then:
  fence seq_cst
  br label %join

join:
  %result = phi i32 [ %cheap, %else ], [ %other, %then ]
  ret i32 %result
}
