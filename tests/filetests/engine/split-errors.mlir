// Command: fir-opt --split-input-file
// Oracle: lowgate
func.func @a() { retrun }
// -----
func.func @b() { return }
// -----
func.func @c() { return %missing : i32 }
