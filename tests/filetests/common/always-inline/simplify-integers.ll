; Command: opt -S -passes=always-inline

define internal void @helper(ptr %out, i32 %x, i32 %y, i16 %half, i1 %c, ptr nonnull align 16 %p) alwaysinline {
entry:
  %sum = add i32 %x, %y
  %back = sub i32 %sum, %x
  store volatile i32 %back, ptr %out
  %low = and i32 %x, 15
  %again = and i32 %low, 255
  store volatile i32 %again, ptr %out
  %quotient = udiv i32 %low, 16
  store volatile i32 %quotient, ptr %out
  %flagged = or i32 %x, 4
  %nonzero = icmp ne i32 %flagged, 0
  store volatile i1 %nonzero, ptr %out
  %both = and i32 %x, %y
  %either = or i32 %x, %y
  %absorbed = or i32 %both, %either
  store volatile i32 %absorbed, ptr %out
  %rest = urem i32 %x, %y
  %below = icmp ult i32 %rest, %y
  store volatile i1 %below, ptr %out
  %wide = zext i16 %half to i32
  %fits = icmp ult i32 %wide, 70000
  store volatile i1 %fits, ptr %out
  %high = shl nuw i32 %x, 16
  %packed = or i32 %high, %wide
  %unpacked = lshr i32 %packed, 16
  store volatile i32 %unpacked, ptr %out
  %masked = and i32 %packed, 65535
  store volatile i32 %masked, ptr %out
  %number = select i1 %c, i32 3, i32 8
  %was = icmp eq i32 %number, 3
  store volatile i1 %was, ptr %out
  %is.zero = icmp eq i32 %y, 0
  %skipped = select i1 %is.zero, i32 %x, i32 %sum
  store volatile i32 %skipped, ptr %out
  %small = icmp ult i32 %x, 5
  %modest = icmp ult i32 %x, 50
  %stricter = and i1 %modest, %small
  store volatile i1 %stricter, ptr %out
  %next = add nsw i32 %x, 1
  %grew = icmp sgt i32 %next, %x
  store volatile i1 %grew, ptr %out
  %address = ptrtoint ptr %p to i64
  %is.null = icmp eq i64 %address, 0
  store volatile i1 %is.null, ptr %out
  %clamped = call i32 @llvm.umin(i32 %low, i32 99)
  store volatile i32 %clamped, ptr %out
  %product = call { i32, i1 } @llvm.umul.with.overflow(i32 %x, i32 1)
  %overflowed = extractvalue { i32, i1 } %product, 1
  store volatile i1 %overflowed, ptr %out
  %carried = call { i8, i1 } @llvm.sadd.with.overflow(i8 100, i8 100)
  store volatile { i8, i1 } %carried, ptr %out
  %unknown = icmp slt i32 %sum, %x
  store volatile i1 %unknown, ptr %out
  br i1 %small, label %guarded, label %join

guarded:
  %implied = icmp ugt i32 %x, 9
  store volatile i1 %implied, ptr %out
  %open = icmp ugt i32 %x, 2
  store volatile i1 %open, ptr %out
  br label %join

join:
  %choice = phi i32 [ 1, %entry ], [ 2, %guarded ]
  %neither = icmp eq i32 %choice, 7
  store volatile i1 %neither, ptr %out
  ret void
}

define void @caller(ptr %out, i32 %x, i32 %y, i16 %half, i1 %c, ptr nonnull align 16 %p) {
  call void @helper(ptr %out, i32 %x, i32 %y, i16 %half, i1 %c, ptr nonnull align 16 %p)
  ret void
}
