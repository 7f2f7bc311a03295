; Command: opt -S -passes=lower-switch

; A case of one switch fixes a value that is computed from its selector.
define i32 @computed_from_selector(i32 %x) {
entry:
  %next = add i32 %x, 10
  switch i32 %x, label %out [ i32 0, label %inner i32 1, label %inner ]
inner:
  %copy = phi i32 [ %next, %entry ], [ %next, %entry ]
  switch i32 %copy, label %out [ i32 10, label %a i32 11, label %b ]
a:
  ret i32 1
b:
  ret i32 2
out:
  ret i32 0
}

define i32 @tested_before_adding(i32 %x) {
entry:
  %next = add i32 %x, 4
  %small = icmp ult i32 %x, 2
  br i1 %small, label %inner, label %out
inner:
  switch i32 %next, label %out [ i32 4, label %a i32 5, label %b ]
a:
  ret i32 1
b:
  ret i32 2
out:
  ret i32 0
}

define i32 @masked(i32 %x) {
entry:
  %high = and i32 %x, -2
  %small = icmp eq i32 %high, 6
  br i1 %small, label %inner, label %out
inner:
  switch i32 %x, label %out [ i32 6, label %a i32 7, label %b ]
a:
  ret i32 1
b:
  ret i32 2
out:
  ret i32 0
}

; The test says nothing about the arm if its operand may be `undef`.
define i32 @arms(i32 %x, i32 noundef %y) {
entry:
  %x.small = icmp ult i32 %x, 2
  %first = select i1 %x.small, i32 %x, i32 0
  switch i32 %first, label %out [ i32 0, label %inner i32 1, label %a ]
inner:
  %y.small = icmp ult i32 %y, 2
  %second = select i1 %y.small, i32 %y, i32 0
  switch i32 %second, label %out [ i32 0, label %b i32 1, label %a ]
a:
  ret i32 1
b:
  ret i32 2
out:
  ret i32 0
}

define i32 @clamped(i32 %x) {
entry:
  %below = icmp slt i32 %x, 3
  %upper = select i1 %below, i32 %x, i32 3
  %low = icmp slt i32 %x, 1
  %clamped = select i1 %low, i32 1, i32 %upper
  switch i32 %clamped, label %out [ i32 1, label %a i32 2, label %b i32 3, label %a ]
a:
  ret i32 1
b:
  ret i32 2
out:
  ret i32 0
}

define i32 @assumed(i32 %x) {
entry:
  %high = and i32 %x, -2
  %known = icmp eq i32 %high, 16
  call void @llvm.assume(i1 %known)
  switch i32 %x, label %out [ i32 16, label %a i32 17, label %b ]
a:
  ret i32 1
b:
  ret i32 2
out:
  ret i32 0
}

define i32 @probed_default(i32 %x) {
entry:
  switch i32 %x, label %never [ i32 1, label %a i32 2, label %b ]
a:
  ret i32 1
b:
  ret i32 2
never:
  call void @llvm.pseudoprobe(i64 1, i64 1, i32 0, i64 -1)
  unreachable
}
