"""The numbers and the frames of `number_states`, on functions whose answers are known."""

import pytest

import ehlab
from ehlab.wineh import number_states
from tests.support import load_case
from tests.wineh import shapes
from tests.wineh.writing import CATCH, CLEANUP, assert_agrees, function

STEP_STATES = [0, 2, 4, 5, 6, 7, 8, 8, 0]
OUTER_FIRST = [[3, 4, 7], [6, 6, 7], [1, 7, 8]]
INNER_FIRST = [[6, 6, 7], [3, 4, 7], [1, 7, 8]]


def step_states(states):
    by_call = dict(zip(states.call_states["call"], states.call_states["state"], strict=True))
    return [by_call[f"step({n})"] for n in range(1, 10)]


def tries(states):
    return states.try_map[["try_low", "try_high", "catch_high"]].values.tolist()


@pytest.fixture(scope="module")
def nested():
    return number_states(ehlab.samples.load("nested-try.win64")["f"])


@pytest.mark.parametrize(
    ("target", "order"), [("win64", OUTER_FIRST), ("winarm64", OUTER_FIRST), ("win32", INNER_FIRST)]
)
def test_nested_try(target, order):
    states = number_states(ehlab.samples.load("nested-try", target)["f"])
    assert step_states(states) == STEP_STATES
    assert tries(states) == order
    assert states.unwind_map["to_state"].tolist() == [-1, 0, 1, 2, 3, 2, 5, 5, 0]


@pytest.mark.needs("clang")
@pytest.mark.parametrize(("arch", "order"), [("x86_64", OUTER_FIRST), ("i686", INNER_FIRST)])
def test_nested_try_from_source_with_optnone_and_no_names(arch, order):
    fn = load_case("nested-try.cpp", "-target", f"{arch}-pc-windows-msvc")["f"]
    assert fn.has_attribute("optnone")
    states = number_states(fn)
    assert (step_states(states), tries(states)) == (STEP_STATES, order)
    assert all(fn.block(name).pad for name in states.unwind_map["pad"])
    assert_agrees(fn.module, "wineh-states", [fn])


@pytest.mark.parametrize(
    "how", ["sample", pytest.param("source", marks=pytest.mark.needs("clang"))]
)
def test_eha_shows_the_state_that_leaks(how):
    name = "eha-inline-try-leak"
    module = ehlab.samples.load(name) if how == "sample" else load_case(f"{name}.cpp")
    fn = module["caller"]
    states = number_states(fn)
    (unguarded,) = fn.calls("unguarded")
    assert states.asynchronous
    assert states.state_of(unguarded) == states.state_of(unguarded.block) == 0
    assert states.state_of(unguarded.next) == 0
    assert states.state_of(fn.entry) == -1
    assert_agrees(module, "wineh-states", [fn])


def test_frames_say_what_runs(nested):
    assert nested.unwind_map["action"].tolist() == [
        *("~A", "catch (Base &), catch (...)", "~B", "catch (int)", "~C"),
        *("", "catch (char)", "", ""),
    ]
    assert nested.handlers[["try_index", "type", "adjectives"]].values.tolist() == [
        *([0, "int", 0], [1, "char", 0], [2, "Base", 8], [2, "", 64])
    ]
    assert nested.ip_to_state["state"].tolist() == [-1, 0, 2, 4, 0, -1, 5, 6, 5, 7, 8, 8]
    assert nested.ip_to_state["start"].tolist()[4:7] == ["step(9)", "after step(9)", "%catch"]
    assert repr(nested) == "<StateNumbering of f(void): c++, 9 states, 3 try blocks>"


def test_one_step_for_each_assignment(nested):
    steps = nested.steps
    assert steps[steps["action"] == "state"]["state"].tolist() == list(range(9))
    assert (steps["action"] == "colour").sum() == len(nested.block_states)
    assert (steps["action"] == "call").sum() == nested.call_states["state"].count()
    assert all(nested.function.by_id(step.at) for step in nested.trace)
    assert not len(number_states(nested.function, record=False).trace)


def test_the_function_is_left_alone():
    module = ehlab.samples.load("funclet-missing-bundle")
    before = str(module)
    states = number_states(module["run"])
    assert str(module) == before
    assert [states.state_of(call) for call in module["run"].calls()] == [0, None, None]
    assert states.call_states["reason"].tolist()[1:] == ["is deleted by preparation"] * 2


def test_seh_scopes_go_from_the_inside_out():
    states = number_states(ehlab.samples.load("seh-nested.win64")["handle_request"])
    table = states.scope_table
    copying = table[table["start"].str.startswith("copy_from_user")]
    assert copying["kind"].tolist() == ["except", "finally", "except", "finally"]
    assert copying["state"].is_monotonic_decreasing
    assert "__except (1)" in states.unwind_map["action"].tolist()
    assert states.try_map.empty


def test_a_cloned_call_maps_back_to_the_one_instruction():
    fn = function(
        f"""invoke void @work(i32 1) to label %both unwind label %dispatch {CATCH}
        br label %both
        both: call void @work(i32 2)
        unreachable"""
    )
    states = number_states(fn)
    assert states.call_states[["call", "state", "funclet"]].values.tolist() == [
        ["work(1)", 0, "entry"],
        ["work(2)", -1, "entry"],
    ]
    colours = states.block_states.set_index("block").loc["both"]
    assert sorted(colours["funclet"]) == ["catch", "entry"]


INVOKE = "invoke void {} to label %done unwind label %pad\n done: ret void\n" + CLEANUP
EHA = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"eh-asynch", i32 1}'


@pytest.mark.parametrize(
    ("body", "options", "count"),
    [
        (INVOKE.format("@work(i32 1)"), {}, 1),
        (INVOKE.format("@quiet()"), {}, 0),
        (INVOKE.format("@quiet()"), {"extra": EHA}, 1),
        (INVOKE.format("@quiet()"), {"personality": "__C_specific_handler"}, 1),
        (INVOKE.format("undef()"), {}, 0),
        ("call void @fatal()\n" + INVOKE.format("@work(i32 1)"), {}, 0),
        ("store i32 0, ptr null\n" + INVOKE.format("@work(i32 1)"), {}, 0),
        ("br i1 true, label %done, label %go\n go: " + INVOKE.format("@work(i32 1)"), {}, 0),
        (
            "%k = call i1 @llvm.is.constant.i32(i32 %n)\n br i1 %k, label %go, label %done\n go: "
            + INVOKE.format("@work(i32 1)"),
            {},
            0,
        ),
    ],
)
def test_a_pad_goes_with_the_last_edge_into_it(body, options, count):
    fn = function(body, **options)
    states = number_states(fn)
    assert len(states.unwind_map) == count
    assert states.state_of(fn.block("pad").pad) == (0 if count else None)
    assert ("remove pad" in states.steps["action"].values) == (count == 0)
    assert_agrees(fn.module, "wineh-states")


NESTED_CLEANUP = """invoke void @work(i32 1) to label %done unwind label %pad
    done: ret void
    pad: %p = cleanuppad within none []
    invoke void @work(i32 2) [ "funclet"(token %p) ] to label %end unwind label %inner
    end: cleanupret from %p unwind to caller
    inner: %i = cleanuppad within %p [i32 0]
    unreachable"""


def test_a_pad_inside_a_cleanup():
    assert len(number_states(function(NESTED_CLEANUP)).unwind_map) == 1
    with pytest.raises(ehlab.NotApplicable, match=r"f: the pad %inner is inside the cleanup %pad"):
        number_states(function(NESTED_CLEANUP, "__C_specific_handler"))
    managed = number_states(function(NESTED_CLEANUP, "ProcessCLRException")).unwind_map
    assert managed[["kind", "to_state", "handler_parent"]].values.tolist() == [
        ["finally", -1, -1],
        ["fault", -1, 0],
    ]


def test_coreclr_tries_the_next_catch_first():
    fn = function(
        f"""invoke void @work(i32 1) to label %done unwind label %dispatch
        dispatch: %s = catchswitch within none [label %one, label %two] unwind label %pad
        one: %x = catchpad within %s [i32 1]
        catchret from %x to label %done
        two: %y = catchpad within %s [i32 2]
        catchret from %y to label %done
        done: ret void
        {CLEANUP}""",
        "ProcessCLRException",
    )
    states = number_states(fn)
    assert states.unwind_map[["pad", "to_state"]].values.tolist() == [
        *(["pad", -1], ["two", 0], ["one", 1])
    ]
    assert states.state_of(fn.invokes()[0]) == 2


def test_no_triple_counts_as_x86_64():
    fn = function(INVOKE.format("@work(i32 1)"), arch="")
    assert number_states(fn).ip_to_state["state"].tolist() == [-1, 0, -1]
    assert_agrees(fn.module, "wineh-states")


def test_deep_functions():
    assert len(number_states(shapes.nested_catches(1100)["f"], record=False).try_map) == 1100
    chained = number_states(shapes.chained_cleanups(1100)["f"], record=False)
    assert chained.unwind_map["to_state"].tolist() == list(range(-1, 1099))


def test_names_stay_text_in_html():
    body = INVOKE.format("@work(i32 1)").replace("%pad", '%"<b>"').replace("pad: ", '"<b>": ')
    assert "&lt;b&gt;" in number_states(function(body))._repr_html_()


def test_mistakes_get_a_message(nested):
    linux, win32 = (ehlab.samples.load("nested-try", target) for target in ("linux", "win32"))
    invalid = ehlab.samples.load("inline-sibling-cleanups")
    old = ehlab.samples.load("seh-landing-pads")["with_landing_pads"]
    for mistake, words in [
        (lambda: number_states(linux), "takes a function"),
        (lambda: number_states(linux["step"]), "only declared"),
        (lambda: number_states(linux["f"]), "__gxx_personality_v0, which has no Windows EH"),
        (lambda: number_states(ehlab.parse("define void @g() { ret void }")["g"]), "no personal"),
        (lambda: number_states(old), "has landing pads"),
        (lambda: number_states(invalid.functions[0]), "same unwind dest"),
        (lambda: number_states(win32["f"]).ip_to_state, "x86-winehstate"),
        (lambda: nested.scope_table, r"uses c\+\+"),
        (lambda: nested.state_of(win32["f"].entry), "not an instruction or a block of it"),
    ]:
        with pytest.raises(ehlab.Error, match=words):
            mistake()
