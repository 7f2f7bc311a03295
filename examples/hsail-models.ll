; Title: HSAIL's two machine models
; Command: lower -mtriple=hsail
; Compare: lower -mtriple=hsail64
; Look for: The steps are the same. Only the data layout differs, and with it the alignment of the global pointer that is loaded.

define void @follow(ptr addrspace(1) %table) {
  %next = load ptr addrspace(1), ptr addrspace(1) %table
  store i32 0, ptr addrspace(1) %next
  ret void
}
