"""Runs IR under its own data layout, with every external function stubbed.

It takes no machine code, so a module of any target runs on any host, a wild pointer is a finding
and not a crash, and memory behind a pointer argument can be made up as it is read.

Each function is translated to a Python function, in which a scalar is its bits as an unsigned
number. Two other kinds of scalar pass through the same code by overloading its operators:
`undefined.Undef`, for undef and poison, and `symbolic.Term`, which remembers how it was computed
from the inputs.

The modules import in one direction: values and memory, a run's `state`, the models that every run
needs, the `machine` that holds them, the builtins, the translator, and last `execution`.
"""
