; Title: Variables become values
; Command: opt -S -passes=mem2reg
; Step: mem2reg
; Look for: `%sum` and `%i` become phis. `%kept` stays, and the remark says which use is to blame.

define i32 @triangle(i32 %n) {
entry:
  %sum = alloca i32
  %i = alloca i32
  %kept = alloca i32
  store i32 0, ptr %sum
  store i32 1, ptr %i
  br label %loop

loop:
  %step = load i32, ptr %i
  %old = load i32, ptr %sum
  %new = add i32 %old, %step
  store i32 %new, ptr %sum
  %next = add i32 %step, 1
  store i32 %next, ptr %i
  %done = icmp eq i32 %step, %n
  br i1 %done, label %exit, label %loop

exit:
  %total = load i32, ptr %sum
  store i32 %total, ptr %kept
  call void @report(ptr %kept)
  ret i32 %total
}

declare void @report(ptr)
