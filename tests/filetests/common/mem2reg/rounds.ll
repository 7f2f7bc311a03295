; Command: opt -S -passes=mem2reg

define i32 @addresses_in_slots(i1 %c) {
entry:
  %value = alloca i32
  %inner = alloca ptr
  %outer = alloca ptr
  store i32 1, ptr %value
  store ptr %value, ptr %inner
  store ptr %inner, ptr %outer
  br i1 %c, label %then, label %end

then:
  %a = load ptr, ptr %outer
  %b = load ptr, ptr %a
  store i32 3, ptr %b
  br label %end

end:
  %v = load i32, ptr %value
  ret i32 %v
}
