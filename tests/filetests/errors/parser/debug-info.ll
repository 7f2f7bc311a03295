; Command: opt -S
; Oracle: lowgate

!named = !{!0, !1}
!0 = !DIFile(filenam: "a.c", directory: "/")
!1 = !DILocation(line: 1)
