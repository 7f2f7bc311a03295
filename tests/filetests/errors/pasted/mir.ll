; Command: opt -S
; Oracle: lowgate

---
name: f
body: |
  bb.0:
    S_ENDPGM 0
...
