// Title: Kernels are registered at start-up
// Command: lower
// Step: cuf-add-constructor
// Look for: A new global constructor registers the device module, and each of its two kernels, with the runtime.
//
//   attributes(global) subroutine ping()
//   end subroutine
//
//   attributes(global) subroutine pong()
//   end subroutine

func.func @_QPping() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  return
}

func.func @_QPpong() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  return
}
