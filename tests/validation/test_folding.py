"""The interpreter computes what LLVM's constant folder does, on seeded operands."""

import math
import os
import random
import struct

import pytest

import ehlab
from ehlab.native import tool

pytestmark = pytest.mark.needs("opt")

SEEDS = range(4 if os.environ.get("EHLAB_TEST_ALL") else 1)
FLOATS = [
    0.0,
    0.5,
    1.0,
    2.0,
    2.5,
    3.0,
    10.0,
    309.0,
    1e-40,
    1e30,
    1e308,
    2.0**31,
    math.inf,
    math.nan,
]
FLOAT_TYPES = ["half", "bfloat", "float", "double", "x86_fp80", "fp128"]
TEXTS = "0 010 0x1F 0x 0b1 1_0 -7 +7 z 08 2147483647 -2147483648 9223372036854775808 -1".split()


def integer(chance, bits):
    edges = [0, 1, 2, 7, -1, -2, bits, 1 << (bits - 1), (1 << (bits - 1)) - 1]
    return chance.choice([*edges, chance.getrandbits(bits)]) % (1 << bits)


def number(chance, name, type_):
    """An instruction that gives `name` a value."""
    value = chance.choice(FLOATS) * chance.choice((1, -1))
    literal = "0x" + struct.pack(">d", value).hex()
    cast = "bitcast" if type_ == "double" else "fpext" if "fp" in type_ else "fptrunc"
    return f"{name} = {cast} double {literal} to {type_}\n"


def integer_case(chance):
    bits = chance.choice((8, 16, 32, 64, 128))
    t, a, b, c = f"i{bits}", *(integer(chance, bits) for _ in range(3))
    binary = (
        "add,add nsw,add nuw,sub,sub nsw,sub nuw,mul,mul nsw,mul nuw,shl,lshr,ashr,and,or,xor,"
        "udiv,sdiv,urem,srem,shl nsw,lshr exact,or disjoint"
    ).split(",")
    pairs = "smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat".split()
    opcode = chance.choice(binary)
    if "div" in opcode or "rem" in opcode:
        b = b if 0 < b < (1 << bits) - 1 else 3
    return t, "%r = " + chance.choice(
        [
            *[f"{opcode} {t} {a}, {b}"] * 3,
            f"call {t} @llvm.{chance.choice(pairs)}({t} {a}, {t} {b})",
            f"call {t} @llvm.{chance.choice(['fshl', 'fshr'])}({t} {a}, {t} {b}, {t} {c})",
            f"call {t} @llvm.{chance.choice(['ctlz', 'cttz', 'abs'])}({t} {a}, i1 false)",
            f"call {t} @llvm.{chance.choice(['ctpop', 'bitreverse'])}({t} {a})",
        ]
    )


def float_case(chance):
    t = chance.choice(FLOAT_TYPES)
    unary = "fabs floor ceil trunc round roundeven rint sqrt".split()
    binary = "copysign minnum maxnum minimum maximum".split()
    predicate = chance.choice("oeq one olt oge ord uno ueq ugt ule".split())
    type_, text = chance.choice(
        [
            *[(t, f"{chance.choice(['fadd', 'fsub', 'fmul', 'fdiv', 'frem'])} {t} %a, %b")] * 3,
            (t, f"call {t} @llvm.{chance.choice(unary)}({t} %a)"),
            (t, f"call {t} @llvm.{chance.choice(binary)}({t} %a, {t} %b)"),
            (t, f"call {t} @llvm.fma({t} %a, {t} %b, {t} %c)"),
            ("i1", f"fcmp {predicate} {t} %a, %b"),
            ("i32", f"{chance.choice(['fptosi', 'fptoui'])} {t} %a to i32"),
            ("i32", f"call i32 @llvm.fptosi.sat({t} %a)"),
            (t, f"{chance.choice(['sitofp', 'uitofp'])} i64 {integer(chance, 64)} to {t}"),
        ]
    )
    return type_, "".join(number(chance, name, t) for name in ("%a", "%b", "%c")) + f"%r = {text}"


def library_case(chance):
    """Only the class of a result is compared, since its last digits are open."""
    call = chance.choice(
        [
            "pow(double %a, double %b)",
            f"powi(double %a, i32 {chance.choice((-309, -2, -1, 0, 3, 309, 310))})",
            f"{chance.choice('exp exp2 log log2 log10 sin sinh cosh'.split())}(double %a)",
        ]
    )
    operands = number(chance, "%a", "double") + number(chance, "%b", "double")
    test = f"call i1 @llvm.is.fpclass(double %v, i32 {chance.choice((3, 4, 512))})"
    return "i1", f"{operands}%v = call double @llvm.{call}\n%r = {test}"


def parsing_case(chance):
    text, base = f"ptr @s{chance.randrange(len(TEXTS))}", chance.choice((0, 0, 2, 10, 16, 36))
    name = chance.choice(["strtol", "strtoul"])
    general = ("i64", f"%r = call i64 @{name}({text}, ptr null, i32 {base})")
    return chance.choice([general, general, ("i32", f"%r = call i32 @atoi({text})")])


PRELUDE = """target triple = "x86_64-unknown-linux-gnu"
declare i32 @atoi(ptr)
declare i64 @strtol(ptr, ptr, i32)
declare i64 @strtoul(ptr, ptr, i32)
""" + "".join(f'@s{i} = constant [{len(s) + 1} x i8] c"{s}\\00"\n' for i, s in enumerate(TEXTS))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("make", [integer_case, float_case, library_case, parsing_case])
def test_operations_agree_with_the_constant_folder(make, seed):
    chance = random.Random(seed)
    cases = [make(chance) for _ in range(100)]
    bodies = (
        f"define {t} @f{i}() {{\n{body}\nret {t} %r\n}}\n" for i, (t, body) in enumerate(cases)
    )
    before = ehlab.parse(PRELUDE + "".join(bodies))
    after = tool("opt-22 -passes=instsimplify,instcombine")(before)
    assert sum(len(f.entry.instructions) == 1 for f in after.functions) > len(cases) / 3
    rows = ehlab.validate(before, after, runs=1, jobs=1).functions.query("verdict != 'agrees'")
    assert [(cases[int(row.function[1:])], row.reason) for row in rows.itertuples()] == []
