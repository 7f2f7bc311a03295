; Command: opt -S
; Oracle: lowgate

declare void @sync() convergent

define void @overlapping() convergent {
  %outer = call token @llvm.experimental.convergence.anchor()
  %inner = call token @llvm.experimental.convergence.anchor()
  call void @sync() [ "convergencectrl"(token %outer) ]
  call void @sync() [ "convergencectrl"(token %inner) ]
  ret void
}

define void @heart_below_the_header(i1 %again) convergent {
entry:
  %outer = call token @llvm.experimental.convergence.entry()
  br label %header

header:
  br label %latch

latch:
  %round = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer) ]
  br i1 %again, label %header, label %end

end:
  ret void
}
