; Command: opt -S -passes=sroa

define i64 @both_arms(i1 %a, i1 %b) {
  %slot = alloca i64
  %either = select i1 %a, ptr %slot, ptr %slot
  %chosen = select i1 %b, ptr %slot, ptr %either
  %value = load i64, ptr %chosen
  ret i64 %value
}
