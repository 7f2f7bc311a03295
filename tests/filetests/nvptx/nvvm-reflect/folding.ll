; Command: opt -S -mtriple=nvptx64-nvidia-cuda -nvvm-reflect-add=MODE=2 -passes=nvvm-reflect

@mode = private constant [5 x i8] c"MODE\00"
@ftz = private addrspace(4) constant [11 x i8] c"__CUDA_FTZ\00"

declare i32 @__nvvm_reflect(ptr)

define i32 @choose() {
entry:
  %mode = call i32 @__nvvm_reflect(ptr @mode)
  %ftz = call i32 @llvm.nvvm.reflect(ptr addrspacecast (ptr addrspace(4) @ftz to ptr))
  %sum = add i32 %mode, %ftz
  switch i32 %sum, label %done [ i32 3, label %three ]
three:
  br label %done
done:
  %result = phi i32 [ 0, %entry ], [ 1, %three ]
  ret i32 %result
}

!llvm.module.flags = !{!0}

!0 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
