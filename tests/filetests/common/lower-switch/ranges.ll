; Command: opt -S -passes=lower-switch

define i32 @f(i32 %x, i32 %y) {
entry:
  %bit = lshr i32 %x, 31
  %doubled = shl i32 %bit, 1
  %odd = xor i32 %doubled, 1
  switch i32 %odd, label %second [ i32 0, label %a i32 1, label %a i32 3, label %b ]

second:
  %limit = call i32 @llvm.umin(i32 %y, i32 3)
  %inside = icmp ult i32 %x, %limit
  br i1 %inside, label %third, label %b

third:
  switch i32 %x, label %b [ i32 0, label %a i32 1, label %c i32 2, label %c ]

a:
  ret i32 1

b:
  ret i32 2

c:
  ret i32 3
}

define void @own_default(i32 %x) {
entry:
  %five = icmp eq i32 %x, 5
  br i1 %five, label %test, label %done

test:
  switch i32 %x, label %test [ i32 -1, label %done i32 5, label %done ]

unreached:
  switch i32 %x, label %done [ i32 1, label %unreached i32 3, label %unreached ]

done:
  ret void
}
