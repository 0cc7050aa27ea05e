"""Every table against the assembly that the LLVM in llvmlite emits."""

import random
import re
from itertools import count

import pytest

import ehlab
from ehlab.llvm.assembly import read_assembly
from ehlab.llvm.codegen import emit
from ehlab.oracles import _wineh_tables
from ehlab.wineh import numbering
from ehlab.wineh.func_info import Tables
from tests.wineh.programs import TARGETS, random_module
from tests.wineh.writing import CLEANUP, assert_agrees, function

SAMPLES = [name for name in ehlab.samples.names() if ".win" in name]


def assert_same_tables(module):
    names = [fn.name for fn in module.functions if fn.contains("catchswitch", "cleanuppad")]
    pairs = _wineh_tables.compile_both(module, names)
    assert pairs
    for ours, theirs in pairs:
        assert list(_wineh_tables._differences(ours, theirs)) == []
        if ours._has_ranges and ours.scheme == "c++":
            assert ours.ip_to_state["state"].tolist() == [state for _, state in theirs.ip_to_state]
        elif ours._has_ranges:
            pads = [ours.function.block(pad).ref for pad in ours.scope_table["pad"]]
            assert pads == [scope.pad for scope in theirs.scopes]


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(name):
    assert_same_tables(ehlab.samples.load(name))


@pytest.mark.parametrize("target", TARGETS)
def test_random_functions(target):
    assert_same_tables(random_module("tables", target, wild=False))


@pytest.mark.parametrize("target", ["cxx-win64", "cxx-arm64", "seh-win64"])
def test_random_functions_with_eha(target):
    assert_same_tables(random_module("tables", target, wild=False, eha=True))


@pytest.mark.parametrize("target", ["cxx-win32", "seh4-win32"])
def test_numbers_follow_cloning_and_the_order_of_the_text(target):
    assert_same_tables(random_module("order", target))


@pytest.mark.parametrize(
    ("between", "rows"),
    [
        ("call void @quiet()", 3),
        ("call void @work(i32 0) nounwind", 5),
        ("call void %q() nounwind", 5),
        ("call void @imported()", 5),
        ("%a = alloca i8, i32 %n\n store volatile ptr %a, ptr %q", 5),
        ("call void @llvm.memcpy.p0.p0.i32(ptr %q, ptr @type, i32 16, i1 false)", 3),
        ("call void @llvm.memcpy.p0.p0.i32(ptr %q, ptr @type, i32 %n, i1 false)", 5),
    ],
)
def test_what_interrupts_a_range(between, rows):
    fn = function(
        f"""invoke void @work(i32 1) to label %next unwind label %pad
        next: {between}
        invoke void @work(i32 2) to label %done unwind label %pad
        done: ret void
        {CLEANUP}""",
        extra="declare dllimport void @imported() nounwind",
    )
    assert len(ehlab.wineh.number_states(fn).ip_to_state) == rows
    assert_same_tables(fn.module)


@pytest.mark.parametrize(
    ("sample", "owner", "name", "wrong", "words"),
    [
        ("nested-try.win64", numbering, "_is_64_bit", lambda _: False, "the try map is"),
        ("nested-try.win64", Tables, "base_state", lambda *_: -1, "do not put `invoke"),
        ("eha-inline-try-leak", numbering, "flow_states", lambda *_: [], "unguarded"),
        ("seh-nested.win64", Tables, "state_at", lambda *_: 0, "do not put"),
    ],
)
def test_a_wrong_rule_is_noticed(monkeypatch, sample, owner, name, wrong, words):
    module = ehlab.samples.load(sample)
    monkeypatch.setattr(owner, name, wrong)
    row = ehlab.crosscheck(module.functions[0], "wineh-states").iloc[0]
    assert row.verdict == "differs"
    assert words in row.reason


def test_a_function_that_llvm_aborts_on_hides_no_other():
    body = f"""invoke void @work(i32 1) to label %done unwind label %pad
        done: ret void
        {CLEANUP}"""
    aborts = body.replace(
        "cleanupret from %p unwind to caller",
        """invoke void @work(i32 2) [ "funclet"(token %p) ] to label %end unwind label %inner
        inner: %i = cleanuppad within %p []
        unreachable
        end: unreachable""",
    )
    other = f"define void @g() personality ptr @__C_specific_handler {{\n{aborts}\n}}"
    module = function(body, extra=other + "\ndefine void @h() { ret void }").module
    verdicts = ehlab.crosscheck(module, "wineh-states")["verdict"].tolist()
    assert verdicts == ["agrees", "not checked", "nothing to check"]


@pytest.mark.parametrize("name", ["@0", r'@"\01a b\22$x$"'])
@pytest.mark.parametrize("arch", ["i686", "x86_64"])
def test_odd_names(name, arch):
    body = f"invoke void @work(i32 1) to label %done unwind label %pad\n done: ret void\n {CLEANUP}"
    module = ehlab.parse(str(function(body, arch=arch).module).replace("@f(", f"{name}("))
    assert_agrees(module, "wineh-states")
    if arch == "i686":
        assert_agrees(module, "x86-winehstate")


def test_32_bit_arm():
    body = """invoke void @work(i32 1) to label %done unwind label %pad
        done: ret void
        pad: %p = cleanuppad within none []
        unreachable"""
    assert_agrees(function(body, arch="thumbv7").module, "wineh-states")


def stores_in_scopes(seed, is_seh):
    """Functions in which each store, to a global of its own, stands among random scopes."""
    chance, numbers = random.Random(seed), count()

    def code(depth):
        kinds = ["g{} = 1;", "g{} = 1;", "work();"]
        if depth:
            kinds += ["if (c) {{ @ }}", "if (c) {{ @ }} else {{ @ }}", "while (c) {{ @ }}"]
            seh, cxx = "__try {{ @ }} __except (1) {{ @ }}", "try {{ @ }} catch (...) {{ @ }}"
            kinds += [seh, seh] if is_seh else [cxx, "{{ G g; @ }}"]
        chosen = (chance.choice(kinds).format(next(numbers)) for _ in range(chance.randint(1, 3)))
        return re.sub("@", lambda _: code(depth - 1), " ".join(chosen))

    functions = "".join(f"void f{n}() {{ {code(3)} }}\n" for n in range(8))
    variables = ", ".join(f"g{n}" for n in range(next(numbers)))
    return f'struct G {{ ~G(); }}; extern "C" {{ void work(); int c, {variables};\n{functions} }}'


@pytest.mark.needs("clang")
@pytest.mark.parametrize("is_seh", [False, True])
@pytest.mark.parametrize("flags", ["", "-fasync-exceptions"])
def test_the_state_of_a_store_is_that_of_llvms_ranges(is_seh, flags, tmp_path):
    (tmp_path / "a.cpp").write_text(stores_in_scopes(1, is_seh))
    module = ehlab.load(tmp_path / "a.cpp", f"--target=x86_64-pc-windows-msvc {flags}")
    bodies, compared = {f.ref: f.lines for f in read_assembly(emit(str(module), opt=0).value)}, 0
    for each in (f for f in module if f.contains("catchswitch", "cleanuppad")):
        states, theirs = ehlab.wineh.number_states(each), _wineh_tables.Emitted(bodies[each.ref])
        stores = {i.operands[1].name: i for i in each.instructions() if i.opcode == "store"}
        for line, text in enumerate(bodies[each.ref]):
            if found := re.search(r"\$1, (g\d+)\(", text.operands):
                state = states.state_of(stores[found[1]])
                compared += 1
                if is_seh:
                    ours = [entry.pad.block.ref for entry in states.numbered.tables.chain(state)]
                    assert ours == [s.pad for s in theirs.scopes if s.start < line < s.end]
                else:
                    assert state == [s for start, s in theirs.ip_to_state if start < line][-1]
    assert compared > 20
