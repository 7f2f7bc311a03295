; Command: opt -S -passes=always-inline

declare i32 @personality(...)
declare i32 @risky()

define internal i32 @callee() alwaysinline personality ptr @personality {
entry:
  %first = call i32 @risky()
  %second = invoke i32 @risky() to label %fine unwind label %clean
fine:
  ret i32 %second
clean:
  %pad = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %pad
}

define i32 @caller() personality ptr @personality {
entry:
  %result = invoke i32 @callee() to label %fine unwind label %caught
fine:
  ret i32 %result
caught:
  %pad = landingpad { ptr, i32 } catch ptr null
  ret i32 -1
}
