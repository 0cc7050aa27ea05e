"""Inline calls and invokes, keeping every exception on the path that it took before.

The modules here mirror llvm/lib/Transforms/Utils/InlineFunction.cpp.
"""
