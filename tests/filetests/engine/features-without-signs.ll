; Command: opt -S -mtriple=nvptx64 -mcpu=sm_70 -mattr=PTX77

declare void @f()
