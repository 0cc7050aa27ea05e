"""Make a module of any little-endian target fit to run on this machine, through llvmlite's JIT."""
