// Title: Static and dynamic shared memory
// Command: lower
// Step: cuf-compute-shared-memory
// Look for: `tile` gets a global of 1,024 bytes; `keys` and `values` get offsets into memory that the launch provides.
//
//   attributes(global) subroutine fixed()
//     real, shared :: tile(16, 16)
//   end subroutine
//
//   attributes(global) subroutine sized(n)
//     integer(8), value :: n
//     integer(8), shared :: keys(n)
//     real, shared :: values(n)
//   end subroutine

module attributes {llvm.data_layout = "e-i64:64"} {
  func.func @_QPfixed() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %tile = cuf.shared_memory !fir.array<16x16xf32> {bindc_name = "tile"} -> !fir.ref<!fir.array<16x16xf32>>
    return
  }

  func.func @_QPsized(%n: i64) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %extent = fir.convert %n : (i64) -> index
    %keys = cuf.shared_memory !fir.array<?xi64>, %extent : index {bindc_name = "keys"} -> !fir.ref<!fir.array<?xi64>>
    %values = cuf.shared_memory !fir.array<?xf32>, %extent : index {bindc_name = "values"} -> !fir.ref<!fir.array<?xf32>>
    return
  }
}
