// Command: fir-opt
// The irregular ops of the llvm dialect.

llvm.comdat @group {
  llvm.comdat_selector @text any
}
llvm.mlir.global linkonce hidden constant @text("hi\00") comdat(@group::@text)
llvm.func fastcc @print(!llvm.ptr {llvm.noalias}, ...) -> (i32 {llvm.signext})
llvm.func internal @f(%n: i64, %x: f32, %pair: !llvm.struct<(i64, f32)>) {
  %0 = llvm.alloca %n x !llvm.struct<(i64, f32)> {alignment = 8 : i64} : (i64) -> !llvm.ptr
  %1 = llvm.getelementptr inbounds|nuw %0[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i64, f32)>
  %2 = llvm.insertvalue %x, %pair[1] : !llvm.struct<(i64, f32)>
  %3 = llvm.extractvalue %2[0] : !llvm.struct<(i64, f32)>
  %4 = llvm.cmpxchg %0, %n, %3 acq_rel monotonic : !llvm.ptr, i64
  %5 = llvm.fcmp "olt" %x, %x {fastmathFlags = #llvm.fastmath<nnan>} : f32
  %6 = llvm.call fastcc tail @print(%0, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  llvm.call %1(%x) : !llvm.ptr, (f32) -> ()
  llvm.switch %6 : i32, ^exit [-3: ^exit, 4: ^exit]
^exit:
  llvm.return
}
