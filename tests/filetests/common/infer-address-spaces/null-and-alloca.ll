; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=infer-address-spaces
; Oracle: lowgate

; A merge of nothing but `null` has no space of its own, and here flows into one that has.
define i32 @merge(i1 %c, i1 %d, ptr %unknown) {
entry:
  %slot = alloca i32
  br i1 %c, label %none, label %join
none:
  %null = phi ptr [ null, %entry ]
  br label %join
join:
  %p = phi ptr [ %slot, %entry ], [ %null, %none ]
  %value = load i32, ptr %p
  %mixed = select i1 %d, ptr %p, ptr %unknown
  store i32 %value, ptr %mixed
  ret i32 %value
}
