; Command: opt -S -passes=fix-irreducible
; Oracle: lowgate

; The guard must not lead to `%middle`, which needs `%a`.
define void @f(i1 %c, ptr %out) {
entry:
  br i1 %c, label %ping, label %pong
orphan:
  br i1 %c, label %middle, label %pong
ping:
  %a = load i32, ptr %out
  br label %middle
middle:
  store i32 %a, ptr %out
  br label %pong
pong:
  br label %ping
}
