; Command: opt -S -passes=always-inline

@table = constant [2 x i16] [i16 3, i16 4]

define internal i32 @helper(i32 %x, i32 %zero, i32 %one, ptr %p, <2 x i32> %v) alwaysinline {
  %sum = add i32 %x, %zero
  %product = mul i32 %sum, %one
  %same = icmp ult i32 %product, %zero
  %place = getelementptr i16, ptr %p, i32 %one
  %short = load i16, ptr %place
  %wide = zext i16 %short to i32
  %most = call i32 @llvm.umax.i32(i32 %wide, i32 %one)
  %chosen = select i1 %same, i32 %most, i32 %product
  %with = insertelement <2 x i32> %v, i32 %chosen, i32 %one
  %lane = extractelement <2 x i32> %with, i32 1
  %result = xor i32 %lane, %most
  ret i32 %result
}

define i32 @caller(i32 %x, <2 x i32> %v) {
  %result = call i32 @helper(i32 %x, i32 0, i32 1, ptr @table, <2 x i32> %v)
  ret i32 %result
}
