// Command: fir-opt --split-input-file
func.func private @same_name()

// -----

func.func private @same_name(i32)
