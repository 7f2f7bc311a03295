; Command: opt -S
; Oracle: lowgate

__global__ void k(int *out) { out[threadIdx.x] = 1; }
