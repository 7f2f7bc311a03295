; Command: opt -S -mtriple=nvptx64-nvidia-cuda -nvptx-assign-valid-global-names

@a_$_b = global i8 0
@a.b = internal global i8 0
@kept.name = global i8 0

define private void @"with space"() {
  ret void
}
