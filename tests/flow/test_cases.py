"""The cases in tests/cases. Those in runs/ are also run for real, by `truth/check runs`."""

import functools

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.results.views import Sentence
from ehlab.widgets import FlowStepper, Workbench, views
from tests.flow.programs import by_name, ends, flow_of, flow_of_modules
from tests.support import CASES

pytestmark = pytest.mark.needs("clang")

LIBCXX = pytest.mark.needs("/usr/lib/llvm-22/include/c++/v1/string")
SQLITE = pytest.mark.needs("/usr/include/sqlite3.h")
CANCELLATION = "__cxxabiv1::__forced_unwind"


def flags_of(name):
    return (CASES / name).read_text().partition("\n")[0].partition("// clang:")[2]


def case(name, flags="", **options):
    sources = {name: (CASES / name).read_text()}
    return flow_of(sources, f"{flags_of(name)} {flags}", library=None, **options)


def faults(flow):
    return [(f.rule, f.level, f.name, f.type) for f in flow.findings() if f.level != "note"]


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("cast-callback", ("dispatch", "int", "noexcept")),
        ("facet-override", ("point", "Oops", "noexcept")),
        pytest.param("libcxx-extract", ("get", "int", "noexcept"), marks=LIBCXX),
        ("qsort-callback", ("main", "Oops", "main")),
        ("call-once", ("main", "Oops", "main")),
        ("stream-mask", ("load", "std::ios_base::failure", "noexcept")),
        ("stream-tell", ("where", "int", "noexcept")),
        ("unjoined-thread", ("run", "BadConfig", "joinable thread")),
        ("wide-stream-close", ("save", "std::ios_base::failure", "noexcept")),
        ("cancelled-noexcept", ("nap", CANCELLATION, "noexcept")),
        ("cancelled-swallowed", ("work", CANCELLATION, "caught cancellation")),
    ],
)
def test_a_program_that_aborts_has_an_error(name, ending):
    flow = case(f"runs/{name}.cpp")
    assert ending in ends(flow)
    assert ("terminate", "error", *ending[:2]) in faults(flow)


@pytest.mark.parametrize(
    "name", ["runs/chosen-manipulator.cpp", "runs/new-handler.cpp", "flow-copy-property.m"]
)
def test_a_handler_that_runs_is_live(name):
    assert case(name).handlers.is_dead.tolist() == [False]


@pytest.mark.needs("/usr/include/GNUstep/Foundation/Foundation.h")
def test_foundation_has_a_method_though_an_input_has_the_selector():
    assert case("flow-foundation.m").handlers.is_dead.tolist() == [False]


def test_a_mask_that_the_optimizer_has_inlined():
    flow = flow_of_modules([ehlab.load(CASES / "runs/stream-mask.cpp", "-O2")], library=None)
    assert ("load", "std::ios_base::failure", "noexcept") in ends(flow)


@pytest.mark.parametrize(
    ("name", "types"),
    [
        pytest.param("noise/c-api.cpp", {"unknown"}, marks=SQLITE),
        ("noise/forwarded-literal.cpp", {"std::bad_alloc"}),
        ("noise/impossible-size.cpp", {"std::bad_alloc"}),
        ("noise/typeid-this.cpp", set()),
        ("flow-msvc-cast.cpp", set()),
    ],
)
def test_noise_is_no_error(name, types):
    flow = case(name)
    assert faults(flow) == [] and set(flow.terminates.type) == types


def test_a_guarded_throw_does_not_mask_the_true_one():
    flow = case("noise/masked-witness.cpp")
    (finding,) = flow.findings()
    assert (finding.level, finding.name, finding.line) == ("error", "f", 7)
    assert [stop.line for stop in finding.throws if "out_of_range" in stop.sentence] == [3]
    assert flow.throws("f", "out_of_range").line.tolist() == [3]
    assert "pop" in set(flow.path("f", "out_of_range").name)


@functools.cache
def library():
    names = ["callback.cpp", "lib.cpp", "stream.cpp", "ui.cpp"]
    sources = {name: (CASES / "library" / name).read_text() for name in names}
    return flow_of(sources, f"-I{CASES / 'library'}", library=None)


def test_the_users_of_a_library_can_throw_into_it():
    flow = library()
    assert flow.is_library and flow.findings() == [] and flow.undefined.empty
    assert flow.handlers[["name", "is_dead"]].values.tolist() == [
        ["notify", False],
        ["safely", False],
    ]
    throwing = dict.fromkeys(["notify", "print", "user", "refresh"], {"unknown"})  # noqa: RUF024
    assert by_name(flow.escapes) == throwing
    assert not flow.cannot_throw("notify(Widget&)") and not flow.cannot_throw("print")
    assert {"_Z6notifyR6Widget", "_Z5printRSo"}.isdisjoint(flow.could_be_noexcept.function)


def test_a_library_has_entry_points():
    names = set(library().entry_points.name)
    assert {"set_handler", "safely", "Widget::on_update"} <= names and "ignore" not in names


@SQLITE
@pytest.mark.parametrize("throws", [{}, {"sqlite3_*": []}])
def test_c_code_calls_a_callback_that_it_kept(throws):
    assert faults(case("flow-stored-callback.cpp", throws=throws)) == [
        ("terminate", "error", "run", "Oops"),
        ("through-c", "warning", "fn", "Oops"),
    ]


@SQLITE
def test_an_exception_unwinds_through_c():
    flow = case("flow-through-c.cpp")
    assert faults(flow) == [("through-c", "warning", "on_row", "BadRow")]
    assert "the C code of sqlite3_exec" in flow.findings("through-c")[0].message


def test_a_pure_function_throws():
    assert ("pure", "error", "length_of", "NoSuchTrack") in faults(case("flow-pure.cpp"))


def test_an_exception_leaves_a_parallel_region():
    arguments = ["flow", str(CASES / "flow-openmp.cpp"), "--flags=-fopenmp", "--paths"]
    done = CliRunner().invoke(main, arguments)
    first, *path = done.stdout.splitlines()
    assert done.exit_code == 1 and "error: NotFinite" in first
    assert "leaves an OpenMP region of fill" in first and "The program ends" in path[2]


@pytest.mark.needs("rustc")
def test_only_the_bare_function_of_a_crate_aborts():
    assert ends(case("flow-catch-unwind.rs")) == {("bare", "panic", "nounwind")}


@pytest.mark.needs("rustc")
def test_a_crate_with_a_main_is_a_program():
    source = "fn main() { let n = std::env::args().count(); let _ = [3, 5][n]; }"
    flow = flow_of({"app.rs": source}, library=None)
    assert not flow.is_library
    assert faults(flow) == [("terminate", "error", "app::main", "panic")]


def test_the_workbench_shows_a_destructor_that_was_inlined():
    bench = Workbench(CASES / "flow-inlined-destructor.cpp", "main", flags="-O2")
    bench.show("Flow")
    shown = list(views.walk(bench.views, visible_only=True))
    assert any("File::~File is a destructor" in v.text for v in shown if isinstance(v, Sentence))
    assert any(isinstance(each, FlowStepper) for each in shown)
