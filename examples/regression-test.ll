; Title: A regression test, with its verdict
; Command: opt -S -passes=mem2reg
; Look for: The verdict under the input. Select a check line to see what it matched, and change one to see the nearest miss.

; RUN: opt -S -passes=mem2reg %s | FileCheck %s

; CHECK-LABEL: @larger(
; CHECK-NOT: alloca
; CHECK: [[BEST:%.*]] = phi i32 [ %b, %swap ], [ %a, %entry ]
; CHECK-NEXT: ret i32 [[BEST]]
define i32 @larger(i32 %a, i32 %b) {
entry:
  %best = alloca i32
  store i32 %a, ptr %best
  %is_less = icmp slt i32 %a, %b
  br i1 %is_less, label %swap, label %done

swap:
  store i32 %b, ptr %best
  br label %done

done:
  %result = load i32, ptr %best
  ret i32 %result
}
