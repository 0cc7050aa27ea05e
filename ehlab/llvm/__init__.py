"""The bridge to LLVM: the only code that imports llvmlite or starts clang or opt.

llvmlite aborts its process on ordinary input, and its options are sticky, so it runs only in a
worker. Modules named `*_job.py` hold what runs there. Nothing here is public.
"""
