import pytest

import ehlab
from ehlab import passes


@pytest.fixture
def no_opt(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))


@pytest.mark.parametrize(
    ("sample", "name"),
    [
        ("arc-accessors.macos", "objc-arc-contract"),
        ("nested-try.win64", "win-eh-prepare"),
        ("nested-try.win32", "x86-winehstate"),
        ("seh-nested.win32", "wineh-states"),
        ("nested-try.linux", "exception-tables"),
        ("event-bus.ios", "sjlj-eh-prepare"),
        ("file-copy.wasm", "lower-emscripten-eh"),
    ],
)
def test_llvmlite_serves_with_no_opt(sample, name, no_opt):
    module = ehlab.samples.load(sample)
    wanted = [f for f in module if f.invokes() or name == "objc-arc-contract"]
    verdicts = ehlab.crosscheck(module, name, wanted)
    assert verdicts.function.tolist() == [function.name for function in wanted]
    assert set(verdicts.verdict) == {"agrees"}, verdicts.reason.tolist()


@pytest.mark.needs("opt")
@pytest.mark.parametrize(
    ("sample", "name"),
    [
        ("arc-survivors", "objc-arc"),
        ("arc-survivors", "objc-arc-expand"),
        ("nested-try.linux", "sjlj-eh-prepare"),
    ],
)
def test_opt_serves_for_the_rest(sample, name):
    verdicts = ehlab.crosscheck(ehlab.samples.load(sample), name)
    assert set(verdicts.verdict) == {"agrees"}, verdicts.reason.tolist()
    assert verdicts.reason.str.contains("opt 22").all()


@pytest.mark.needs("opt")
@pytest.mark.parametrize(
    ("sample", "name", "options"),
    [
        ("arc-accessors", "objc-arc", {"max_pointer_states": 1}),
        ("arc-accessors", "objc-arc-contract", {"claim": True}),
        ("calculator.win64", "win-eh-prepare", {"demote": "none", "clean_up": False}),
        ("calculator.win64", "win-eh-prepare", {"demote": "catchswitch"}),
        ("scoped-lock.wasm", "lower-emscripten-eh", {"allowed": ["another"]}),
    ],
)
def test_options_reach_llvm_too(sample, name, options):
    verdicts = ehlab.crosscheck(ehlab.samples.load(sample), name, **options)
    assert set(verdicts.verdict) == {"agrees"}, verdicts.reason.tolist()


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("objc-arc", {}, "needs opt"),
        ("sjlj-eh-prepare", {"policy": "precise"}, "nothing like policy='precise'"),
        ("inline", {}, "ehlab.validate"),
    ],
)
def test_not_checked_says_why(name, options, reason, no_opt):
    [row] = ehlab.crosscheck(ehlab.samples.load("scoped-lock"), name, **options).itertuples()
    assert row.verdict == "not checked"
    assert reason in row.reason


def lose_volatile(function):
    store = next(i for i in function.instructions() if i.opcode == "store" and i.flags)
    store.set_syntax(store.syntax._replace(flags=()))


def swap_phi_values(function):
    phi = next(phi for block in function.blocks for phi in block.phis)
    phi.set_operand(0, ehlab.ir.poison(phi.type))


def drop_last_call(function):
    function.calls("_Unwind_SjLj_Unregister")[-1].erase()


@pytest.mark.parametrize("fault", [lose_volatile, swap_phi_values, drop_last_call])
def test_a_fault_in_the_pass_is_a_difference(fault, monkeypatch):
    real = passes.find("sjlj-eh-prepare").function

    def faulty(module, trace):
        real(module, trace)
        fault(module["withdraw"])

    monkeypatch.setattr(passes.Pass, "function", property(lambda row: faulty))
    [row] = ehlab.crosscheck(ehlab.samples.load("scoped-lock"), "sjlj-eh-prepare").itertuples()
    assert row.verdict == "differs"
    assert "where LLVM has" in row.reason


def test_a_memset_is_a_call_by_the_limits_of_its_target():
    function = ehlab.samples.load("arc-ini-parser.macos")["parse_settings"]
    assert ehlab.crosscheck(function, "exception-tables").verdict.tolist() == ["agrees"]
