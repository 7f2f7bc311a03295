; Command: opt -S -mcpu=sm_70

declare void @f()
