// Command: fir-opt
// flang's HLFIR for `where`, `forall` and a concatenation.

