; Command: opt -S -passes=sroa

; The first and last parts stay in memory, and get every marker.
define i32 @some_stay(i32 %v) {
  %a = alloca [3 x i32]
  %b = getelementptr i32, ptr %a, i32 1
  %c = getelementptr i32, ptr %a, i32 2
  call void @llvm.lifetime.start.p0(ptr %a)
  store volatile i32 %v, ptr %a
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 %v, ptr %b
  store volatile i32 %v, ptr %c
  %x = load i32, ptr %b
  call void @llvm.lifetime.end.p0(ptr %a)
  ret i32 %x
}

; The markers are writes between the phi and its load until `%slot` is promoted, and no longer.
define i32 @all_go(i1 %c) {
entry:
  %a = alloca i32
  %b = alloca i32
  %slot = alloca ptr
  store i32 1, ptr %a
  store i32 2, ptr %b
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi ptr [ %a, %entry ], [ %b, %then ]
  call void @llvm.lifetime.start.p0(ptr %slot)
  store ptr %a, ptr %slot
  %x = load i32, ptr %p
  store ptr %b, ptr %slot
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i32 %x
}
