; Title: Unreachable globals go
; Command: opt -S -passes=globaldce
; Step: globaldce
; Look for: `@ping` and `@pong` use each other, but nothing that is visible uses them.

define internal void @ping() {
  call void @pong()
  ret void
}

define internal void @pong() {
  call void @ping()
  ret void
}

define void @visible() {
  ret void
}
