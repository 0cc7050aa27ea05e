"""Reading and printing the dialect of IR that LLVM 22 prints."""
