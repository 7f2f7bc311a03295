; Command: opt -S -mtriple=nvptx64 -passes=infer-address-spaces
; Oracle: lowgate

declare void @work()

define void @f(ptr addrspace(1) %global, ptr %out) personality ptr null {
entry:
  %generic = addrspacecast ptr addrspace(1) %global to ptr
  invoke void @work() to label %done unwind label %pad

done:
  ret void

pad:
  %joined = phi ptr [ %generic, %entry ]
  %caught = landingpad { ptr, i32 } cleanup
  store i32 0, ptr %joined
  store ptr %joined, ptr %out
  ret void
}
