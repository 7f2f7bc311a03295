; Command: opt -S -mtriple=nvptx64 -passes=nvptx-lower-alloca,infer-address-spaces
; Oracle: lowgate

define void @f() {
  %error = alloca swifterror ptr
  store ptr null, ptr %error
  ret void
}
