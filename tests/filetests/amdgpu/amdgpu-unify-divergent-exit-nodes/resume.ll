; Command: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-unify-divergent-exit-nodes

declare void @work()

define void @f() personality ptr null {
  invoke void @work() to label %done unwind label %pad

done:
  ret void

pad:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
}
