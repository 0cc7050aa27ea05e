"""Prove that a call cannot throw, from the conditions on the way to it.

A function of the user's is executed on symbols, with its callees inlined, all its paths merged and
each loop taken once from an arbitrary turn. That gives the condition under which each of its calls
throws each type. If z3 finds that no state satisfies one, the type is refuted for that call. All
that is not understood is an unknown value, so a proof may fail, and is never wrong for a program
with no undefined behaviour.
"""
