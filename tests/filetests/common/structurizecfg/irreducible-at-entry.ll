; Command: opt -S -passes=structurizecfg
; Oracle: lowgate

define void @f() {
entry:
  br i1 false, label %test, label %work

work:
  fence seq_cst
  br label %test

test:
  fence seq_cst
  br i1 true, label %done, label %work

done:
  fence seq_cst
  ret void
}
