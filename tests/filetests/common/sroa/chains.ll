; Command: opt -S -passes=sroa

define i32 @selects_share_what_follows(i1 %c, i1 %d, i1 %e) {
  %z = alloca i32, align 2
  %y = alloca i64, align 8
  %x = alloca { i32, i32 }, align 8
  %w = alloca i32, align 8
  %second = getelementptr inbounds i8, ptr %x, i64 4
  store i32 1, ptr %second
  store i64 2, ptr %y
  %p = select i1 %c, ptr %w, ptr %second
  %q = select i1 %d, ptr %p, ptr %y
  %r = select i1 %e, ptr %q, ptr %z
  %v = load volatile i32, ptr %r, align 8
  ret i32 %v
}

define i32 @addresses_in_slots(i1 %c, i1 %d) {
entry:
  %value = alloca i32
  %other = alloca i32
  %inner = alloca ptr
  %outer = alloca ptr
  store i32 1, ptr %value
  store i32 2, ptr %other
  store ptr %value, ptr %inner
  store ptr %inner, ptr %outer
  br i1 %c, label %then, label %end

then:
  %a = load ptr, ptr %outer
  %b = load ptr, ptr %a
  %either = select i1 %d, ptr %b, ptr %other
  store i32 3, ptr %either
  br label %end

end:
  %v = load i32, ptr %value
  ret i32 %v
}
