; Command: opt -S
; Oracle: lowgate

#include <stdio.h>
int main(void) { return 0; }
