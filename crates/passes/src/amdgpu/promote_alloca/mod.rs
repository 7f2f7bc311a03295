//! Moves allocas out of scratch memory.
