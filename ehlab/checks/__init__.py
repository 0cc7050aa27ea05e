"""Checks of exception handling: LLVM's verifier rules, and lint for IR that passes them."""
