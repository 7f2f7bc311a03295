; Title: Unused results go
; Command: opt -S -passes=dce
; Step: dce
; Look for: `%square` is unused, and then so is `%value`. The volatile load stays.

define void @probe(ptr %p) {
  %value = load i32, ptr %p
  %square = mul i32 %value, %value
  %status = load volatile i32, ptr %p
  ret void
}
