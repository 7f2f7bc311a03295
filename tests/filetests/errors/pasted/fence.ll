; Command: opt -S
; Oracle: lowgate

```llvm
define i32 @f(i32 %x) {
  ret i32 %x
}
```
