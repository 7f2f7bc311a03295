; Command: opt -S -passes=sroa

define i32 @select_of_fields(i1 %which, i32 %a, i32 %b) {
  %slot = alloca [2 x i32]
  %second = getelementptr i32, ptr %slot, i64 1
  store i32 %a, ptr %slot
  store i32 %b, ptr %second
  %index = zext i1 %which to i64
  %chosen = getelementptr i32, ptr %slot, i64 %index
  %value = load i32, ptr %chosen
  ret i32 %value
}

define i32 @select_of_unknown(i1 %which, ptr %other) {
entry:
  %slot = alloca i32
  store i32 7, ptr %slot
  %chosen = select i1 %which, ptr %slot, ptr %other
  %value = load i32, ptr %chosen
  store i32 8, ptr %chosen
  ret i32 %value
}

define i32 @phi_of_slots(i1 %which) {
entry:
  %left = alloca i32
  %right = alloca i32
  store i32 1, ptr %left
  store i32 2, ptr %right
  br i1 %which, label %other, label %join

other:
  br label %join

join:
  %chosen = phi ptr [ %left, %entry ], [ %right, %other ]
  %value = load i32, ptr %chosen
  ret i32 %value
}

define i32 @only_read_by_a_call(i32 %a) {
  %slot = alloca i32
  store i32 %a, ptr %slot
  call void @peek(ptr %slot)
  %value = load i32, ptr %slot
  ret i32 %value
}

declare void @peek(ptr readonly captures(none))
