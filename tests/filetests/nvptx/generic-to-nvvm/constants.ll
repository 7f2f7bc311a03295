; Command: opt -S -mtriple=nvptx64-nvidia-cuda -passes=generic-to-nvvm

@values = global [2 x i32] zeroinitializer, align 8
@shared = addrspace(3) global i32 poison
@pointer = global ptr getelementptr (i32, ptr @values, i64 1)

define { ptr, i32 } @use() {
  store i32 1, ptr getelementptr inbounds nuw (i8, ptr @values, i64 4)
  ret { ptr, i32 } { ptr @pointer, i32 0 }
}
