; Command: opt -S

define float @f(float %x) {
entry:
  br label %next

next:
  %kept = phi contract float [ %x, %entry ]
  %lost = phi contract float [ %x, %entry ], !note !{}
  ret float %lost
}
