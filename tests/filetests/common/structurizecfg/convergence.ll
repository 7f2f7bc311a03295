; Command: opt -S -passes=structurizecfg
; Oracle: lowgate
; The two arms end up one after the other, so the use of the outer token ends the region that the other arm needs.

declare void @sync() convergent

define void @arms(i1 %c) convergent {
entry:
  %outer = call token @llvm.experimental.convergence.entry()
  %inner = call token @llvm.experimental.convergence.anchor()
  br i1 %c, label %then, label %else

then:
  call void @sync() [ "convergencectrl"(token %inner) ]
  br label %end

else:
  call void @sync() [ "convergencectrl"(token %outer) ]
  br label %end

end:
  ret void
}
