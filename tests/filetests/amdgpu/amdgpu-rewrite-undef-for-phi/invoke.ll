; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-rewrite-undef-for-phi
; Oracle: lowgate

declare i32 @ask()

define i32 @f() personality ptr null {
entry:
  %answer = invoke i32 @ask() to label %join unwind label %pad

pad:
  %caught = landingpad { ptr, i32 } cleanup
  br label %join

join:
  %result = phi i32 [ %answer, %entry ], [ undef, %pad ]
  ret i32 %result
}
