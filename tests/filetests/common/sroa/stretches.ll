; Command: opt -S -passes=sroa

declare void @read(ptr readonly captures(none))

; The searches skip the diamond and the loop, but not the branch that stores.
define i32 @skipped(i1 %c) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  call void @read(ptr %a)
  br i1 %c, label %left, label %right
left:
  br label %middle
right:
  br label %middle
middle:
  br i1 %c, label %write, label %written
write:
  store i32 2, ptr %a
  br label %written
written:
  br label %loop
loop:
  br i1 %c, label %loop, label %after
after:
  br label %end
end:
  %x = load i32, ptr %a
  ret i32 %x
}

; The first search ends at `%side`, and what it has passed decides the phis of the second.
define i32 @early_exit(i1 %c) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  call void @read(ptr %a)
  br i1 %c, label %left, label %right
left:
  br i1 %c, label %side, label %loop
right:
  br label %loop
loop:
  br i1 %c, label %loop, label %end
side:
  %y = load i32, ptr %a
  ret i32 %y
end:
  %x = load i32, ptr %a
  ret i32 %x
}

define i32 @unreachable_edge(i1 %c) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  call void @read(ptr %a)
  br label %join
dead:
  br label %join
join:
  br label %after
after:
  br label %end
end:
  %x = load i32, ptr %a
  ret i32 %x
}
