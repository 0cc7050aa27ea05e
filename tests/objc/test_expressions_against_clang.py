"""C's conversions, on variables, ivars and bit-fields of every arithmetic type."""

import ctypes
import platform
import random
import sys

import pytest

from ehlab import objc
from tests.objc.oracle import clang_ir, load_library, seeds

pytestmark = [
    pytest.mark.needs("clang", "libobjc"),
    pytest.mark.skipif(sys.platform != "linux", reason="it is run on the GNU runtime"),
]

INTEGERS = "bool,char,unsigned char,short,uint16_t,int,unsigned,long,NSUInteger".split(",")
FLOATS = ["float", "double", "long double"]
NUMBERS = objc.Interface(
    "Numbers",
    [
        objc.Ivar("isa", "Class"),
        objc.Ivar("b0", "unsigned", 3),
        objc.Ivar("b1", "unsigned", 32),
        objc.Ivar("b2", "unsigned long", 31),
        objc.Ivar("b3", "long", 40),
        objc.Ivar("b4", "BOOL", 1),
        objc.Ivar("b5", "volatile short"),
    ],
)


def random_function(seed):
    rng = random.Random(seed)
    places = [objc.Field("self", f"b{number}") for number in range(6)]
    literals = [0, 1, -7, 255, 2**31, -(2**31), 2**63]

    def integer(depth):
        if depth == 0:
            return rng.choice([*places, "x", rng.choice(literals)])
        if rng.random() < 0.2:
            return objc.Binary(integer(depth - 1), rng.choice("/%"), rng.randint(2, 9))
        if rng.random() < 0.2:
            return objc.Binary(rng.choice([integer(0), 0.5]), rng.choice(["<", "==", ">="]), "real")
        operator = rng.choice([*"+-*&|^<>", "==", "!=", "<=", ">="])
        return objc.Binary(integer(depth - 1), operator, integer(rng.randrange(depth)))

    body = [objc.Local("real", rng.choice(FLOATS), objc.Binary("x", rng.choice("+-*/"), 2.5))]
    for number in range(3):
        body.append(objc.Assign(rng.choice(places[:6]), integer(2)))
        body.append(objc.Local(f"v{number}", rng.choice(INTEGERS), integer(2)))
        places.append(f"v{number}")
    body.append(objc.Local("small", "float", objc.Binary(integer(1), "&", 63)))
    body.append(objc.Local("whole", rng.choice(INTEGERS), objc.Binary("small", "*", 1.5)))
    body.append(objc.Return(objc.Binary(integer(3), "+", "whole")))
    return objc.Function(f"f{seed}", body, {"self": NUMBERS, "x": "long"}, "long")


def test_arithmetic_gives_what_clang_gives(tmp_path):
    functions = [random_function(seed) for seed in seeds("EHLAB_OBJC_FUNCTIONS", 40)]
    emission = objc.emit(functions, f"{platform.machine()}-linux-gnu")
    ctypes.CDLL("libobjc.so.4", ctypes.RTLD_GLOBAL)
    ours = load_library(emission.module, tmp_path / "ours.so")
    ir = clang_ir(emission.source, *emission.flags, "-fwrapv", "-fPIC", "-ffp-contract=off")
    theirs = load_library(ir, tmp_path / "theirs.so")

    def run(library, name, x, state):
        memory, function = ctypes.create_string_buffer(state), library[name]
        function.restype = ctypes.c_long
        return function(memory, ctypes.c_long(x)), memory.raw

    rng = random.Random(0)
    for function in functions:
        for x in (0, -1, 200, rng.getrandbits(64)):
            case = (function.name, x, rng.randbytes(64))
            assert run(ours, *case) == run(theirs, *case), function
