"""What LLVM reports, put in our words and placed in the IR."""
