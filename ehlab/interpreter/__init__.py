"""Runs IR under its own data layout, with every external function stubbed.

It takes no machine code, so a module of any target runs on any host, a wild pointer is a finding
and not a crash, and memory behind a pointer argument can be made up as it is read.
"""
