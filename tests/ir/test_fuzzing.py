"""Mutated samples load or get an ehlab.Error. EHLAB_FUZZ multiplies the number of tries."""

import contextlib
import os
import re
from functools import cache
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import ehlab
from ehlab.ir import Module
from ehlab.llvm.reader import normalize

SCALE = int(os.environ.get("EHLAB_FUZZ", "1"))
SAMPLES = ["scoped-lock.win32", "scoped-lock.linux", "arc-survivors", "seh-safe-read"]


@cache
def seeds():
    modules = [ehlab.load(Path(__file__).with_name("every-instruction.ll"))]
    modules += map(ehlab.samples.load, SAMPLES)
    return [re.findall(r"[-\w%@!#.]+|\s+|.", str(module)) for module in modules]


@st.composite
def mutants(draw):
    chance = draw(st.randoms(use_true_random=True))
    tokens = list(chance.choice(seeds()))
    code = [i for i, token in enumerate(tokens[: tokens.index("!0")]) if token.strip()]
    for at in sorted(chance.sample(code, chance.randint(1, 2)), reverse=True):
        alike = [token for token in tokens if token[:1] == tokens[at][:1]]
        anything = chance.choice([*tokens, '"', "(", "[", "<", "\n", "é", "9" * 30])
        tokens[at] = chance.choice([chance.choice(alike)] * 3 + ["", anything, tokens[at] * 2])
    return "".join(tokens)


def model_and_print(module):
    for function in module.functions + module.declarations:
        repr(function)
        assert function.arguments is not None
    return str(module)


@given(mutants())
@settings(max_examples=500 * SCALE)
def test_the_parser_raises_nothing_but_errors_of_ours(text):
    with contextlib.suppress(ehlab.Error):
        assert isinstance(model_and_print(Module(text)), str)


@given(mutants())
@settings(max_examples=150 * SCALE)
def test_whatever_llvm_reads_is_modelled_whole(text):
    try:
        printed = normalize(text, "mutant", verify=False)
    except ehlab.Error as error:
        assert "mutant" in str(error)
        return
    module = ehlab.parse(text, verify=False)
    assert model_and_print(module).split() == printed.split()
    assert isinstance(ehlab.verify_eh(module), list)
