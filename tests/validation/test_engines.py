"""The interpreter behind `validate` does what machine code does."""

import random

import pytest

import ehlab
from ehlab.interpreter.inputs import Scenario
from ehlab.ir.analysis.integer_folding import signed
from ehlab.validation._trials import ModulePair, Subject
from tests.native import test_run
from tests.native.programs import LOWERINGS, lowered, module_of
from tests.validation.engines import both_accounts

pytestmark = test_run.pytestmark

CLAUSES = ["catch ptr @_ZTI7Derived", "catch ptr @_ZTI4Base", "catch ptr null"]


def random_program(chance):
    """Three functions of invokes, whose pads clean up, handle, rethrow or resume."""
    text = "declare void @__cxa_rethrow()\n"
    for number in range(3):
        text += f"define i32 @f{number}(i32 %v0) personality ptr @__gxx_personality_v0 {{\n"
        for i in range(4):
            callee = f"f{chance.randrange(number)}" if number and i % 2 else "probe"
            clauses = [clause for clause in CLAUSES if chance.random() < 0.4]
            takes_all = "catch ptr null" in clauses
            wanted = clauses[0].removeprefix("catch ") if clauses else "ptr @_ZTI4Base"
            rethrow = "call void @__cxa_rethrow()" * (chance.random() < 0.2)
            text += f"""
  br label %try{i}
try{i}:
  %r{i} = invoke i32 @{callee}(i32 %v{i}) to label %join{i} unwind label %pad{i}
pad{i}:
  %e{i} = landingpad {{ ptr, i32 }} cleanup {" ".join(clauses)}
  %s{i} = extractvalue {{ ptr, i32 }} %e{i}, 1
  %t{i} = call i32 @llvm.eh.typeid.for({wanted})
  %m{i} = icmp eq i32 %s{i}, %t{i}
  %w{i} = select i1 %m{i}, i32 %v{chance.randint(0, i)}, i32 {number}{i}
  call void @note(i32 %w{i})
  %any{i} = icmp ne i32 %s{i}, 0
  br i1 {"true" if takes_all else f"%any{i}"}, label %catch{i}, label %on{i}
on{i}:
  resume {{ ptr, i32 }} %e{i}
catch{i}:
  %p{i} = extractvalue {{ ptr, i32 }} %e{i}, 0
  call ptr @__cxa_begin_catch(ptr %p{i})
  {rethrow}
  call void @__cxa_end_catch() nounwind
  br label %join{i}
join{i}:
  %j{i} = phi i32 [ %r{i}, %try{i} ], [ %w{i}, %catch{i} ]
  %v{i + 1} = {chance.choice(["add", "xor", "sub"])} i32 %j{i}, %v{chance.randint(0, i)}
"""
        text += "  ret i32 %v4\n}\n"
    return text


@pytest.mark.parametrize("scheme", LOWERINGS)
@pytest.mark.parametrize("seed", range(3))
def test_exceptions_take_the_same_paths(scheme, seed):
    chance = random.Random(f"{scheme}{seed}")
    triple = ["x86_64-unknown-linux-gnu", "armv7-apple-ios", "wasm32-unknown-emscripten"][seed]
    module = lowered(module_of(random_program(chance), triple), scheme)
    for _ in range(2):
        numbers = chance.sample(range(1, 10), 4)
        throws = {number: chance.choice(["Base", "Derived", "int"]) for number in numbers}
        interpreted, native = both_accounts(module, "f2", seed, throws)
        assert interpreted == native


SPLAT = "insertelement <4 x i32> splat (i32 -70000), i32 %a, i32 0"
OPERATIONS = [
    *(f"{op} i32 %a, %b" for op in "add sub mul and or xor".split()),
    *(f"{op} i32 %a, %small" for op in "shl lshr ashr udiv sdiv urem srem".split()),
    *(f"call i32 @llvm.{name}(i32 %a, i32 %b)" for name in "smax umin scmp ucmp".split()),
    *(f"call i32 @llvm.{name}.sat(i32 %a, i32 %b)" for name in "sadd ssub uadd usub".split()),
    *(f"call i32 @llvm.{name}(i32 %a)" for name in "ctpop bswap bitreverse".split()),
    *(f"call i32 @llvm.{name}(i32 %a, i1 false)" for name in "abs ctlz cttz".split()),
    *(f"call i32 @llvm.{name}(i32 %a, i32 %b, i32 %small)" for name in ("fshl", "fshr")),
    *(f"icmp {p} i32 %a, %b|zext i1 %t to i32" for p in "eq ne ult sle sgt uge".split()),
    *(f"fcmp {p} float %x, %y|zext i1 %t to i32" for p in "oeq one ult oge uno ord".split()),
    *(f"{op} float %x, %y|bitcast float %t to i32" for op in "fadd fsub fmul fdiv frem".split()),
    *(
        f"call float @llvm.{n}(float %y)|bitcast float %t to i32"
        for n in ("floor", "round", "fabs")
    ),
    "call { i32, i1 } @llvm.smul.with.overflow(i32 %a, i32 %b)"
    "|extractvalue { i32, i1 } %t, 1|sext i1 %u to i32",
    "sext i32 %a to i64|mul i64 %t, 68719480833|sitofp i64 %u to float|bitcast float %v to i32",
    "fpext float %y to x86_fp80|fdiv x86_fp80 0xK3FFF8000000000000000, %t"
    "|bitcast x86_fp80 %u to i80|trunc i80 %v to i32",
    *(
        f"{SPLAT}|bitcast <4 x i32> %t to {lanes}"
        f"|call {result} @llvm.x86.{name}({lanes} %u, {other})"
        f"|bitcast {result} %v to i128|trunc i128 %w to i32"
        for name, lanes, other, result in [
            ("sse2.packsswb.128", "<8 x i16>", "<8 x i16> %u", "<16 x i8>"),
            ("sse2.packuswb.128", "<8 x i16>", "<8 x i16> %u", "<16 x i8>"),
            ("sse2.pmadd.wd", "<8 x i16>", "<8 x i16> %u", "<4 x i32>"),
            ("sse2.pmulh.w", "<8 x i16>", "<8 x i16> %u", "<8 x i16>"),
            ("sse2.pavg.b", "<16 x i8>", "<16 x i8> splat (i8 9)", "<16 x i8>"),
            ("sse2.psad.bw", "<16 x i8>", "<16 x i8> splat (i8 9)", "<2 x i64>"),
            ("sse2.psrai.w", "<8 x i16>", "i32 %small", "<8 x i16>"),
            ("sse.max.ps", "<4 x float>", "<4 x float> splat (float 1.0)", "<4 x float>"),
        ]
    ),
    f"{SPLAT}|bitcast <4 x i32> %t to <16 x i8>|call i32 @llvm.x86.sse2.pmovmskb.128(<16 x i8> %u)",
    "trunc i32 %a to i8|sext i8 %t to i32",
    "fpext float %y to x86_fp80|fadd x86_fp80 %t, %t|fptosi x86_fp80 %u to i32",
    "bitcast i32 %a to <4 x i8>|shufflevector <4 x i8> %t, <4 x i8> splat (i8 3), "
    "<4 x i32> <i32 3, i32 5, i32 0, i32 1>|bitcast <4 x i8> %u to i32",
    "bitcast i32 %a to <2 x i16>|sext <2 x i16> %t to <2 x i32>"
    "|call i32 @llvm.vector.reduce.add(<2 x i32> %u)",
]


def test_arithmetic_gives_the_same_bits():
    text = ""
    for number, operation in enumerate(OPERATIONS):
        *steps, last = operation.split("|")
        lines = "\n".join(f"%{name} = {step}" for name, step in zip("tuvw", steps, strict=False))
        text += f"""define i32 @f{number}(i32 %a, i32 %b) {{
  %low = and i32 %b, 15
  %small = add i32 %low, 2
  %x = sitofp i32 %a to float
  %whole = uitofp i32 %small to float
  %y = fdiv float %whole, -4.0
  {lines}
  %result = {last}
  ret i32 %result
}}
"""
    module = module_of(text)
    modules, pairs = (
        ModulePair(module, module),
        [(0, 0), (-7, 3), (2**31 - 1, -(2**31)), (123456, -99)],
    )
    calls = [(function.name, *pair) for function in module.functions for pair in pairs]
    for (name, *args), outcome in zip(calls, ehlab.native.run_each(module, calls), strict=True):
        pinned = {("argument", index, 0, "i32"): arg for index, arg in enumerate(args)}
        trial = Subject(modules, module[name], module[name]).run(Scenario(0, pinned=pinned))
        assert signed(int(trial.before.outside.events[-1].args[0]), 32) == outcome.value, name
