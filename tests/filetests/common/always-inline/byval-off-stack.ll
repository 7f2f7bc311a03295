; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=always-inline
; Oracle: lowgate

define void @clear(ptr byval(i32) %copy) alwaysinline {
  store i32 0, ptr %copy
  ret void
}

define void @f(ptr %p) {
  call void @clear(ptr byval(i32) %p)
  ret void
}
