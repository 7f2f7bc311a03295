; Command: opt -S
; Oracle: lowgate

define i32 @g(i32 %x) {
  switch i32 %x, label %a [ i32 1, label %a
 i32 1, label %a ]
a:
  ret i32 0
}
