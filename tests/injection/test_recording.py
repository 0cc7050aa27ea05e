"""`record`, and the views of both kinds of run."""

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from tests.injection.support import ON_LINUX, build, places
from tests.support import CASES, SLOW

pytestmark = ON_LINUX

THROWS = """\
#include <exception>
struct Slow { ~Slow() { usleep(20000); } };
template <class T> struct Box {};
void deep(int n) { if (n) deep(n - 1); else throw n; }
void *hot(void *) { for (int i = 0; i < 500; i++) try { deep(2); } catch (int) {} return 0; }
void dear() { Slow slow; throw Box<char>(); }
int main(int count, char **) {
  pthread_t thread;
  pthread_create(&thread, 0, hot, 0), hot(0), pthread_join(thread, 0);
  std::exception_ptr kept;
  try { dear(); } catch (...) { kept = std::current_exception(); }
  try { std::rethrow_exception(kept); } catch (...) {}
  puts("done"), fflush(stdout);
  if (count == 2) deep(0);
  if (count == 3) pause();
}"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return build(THROWS, tmp_path_factory.mktemp("throws"))


def _check_sites(seen):
    rows = seen.sites.set_index("line")
    assert rows[["type", "throws", "catcher"]].T.to_dict("list") == {
        4: ["int", 1000, "hot"],
        6: ["Box<char>", 1, "main"],
        12: ["Box<char>", 1, "main"],
    }
    assert rows["frames"][4] == 3 and rows["seconds"][6] >= 0.02


def test_each_site_has_its_count_catcher_frames_and_time(program):
    _check_sites(seen := ehlab.record(program))
    assert (seen.status, seen.output, len(seen.findings)) == (0, "done\n", 0)
    assert seen.flame("throws").stacks["main", "hot", "deep", "deep", "deep", "throw int"] == 500


@SLOW
@pytest.mark.needs("clang")
@pytest.mark.parametrize("flags", ["-stdlib=libc++", "-O1 -fno-inline -fno-optimize-sibling-calls"])
def test_from_source(flags, program):
    assert set(ehlab.record(f"{program}.cpp", flags).sites["throws"]) == {1000, 1}


def test_a_run_that_is_stopped_loses_nothing(program):
    _check_sites(seen := ehlab.record(program, args="a b", timeout=1))
    assert "time limit" in seen.notes[-1]


def test_an_uncaught_throw_is_a_finding(program, tmp_path):
    files = ["--flame", tmp_path / "f.svg", "--folded", tmp_path / "f.txt"]
    done = CliRunner().invoke(main, ["record", *map(str, files), "--", str(program), "a"])
    assert done.exit_code == 1
    assert done.stdout.count("[terminate]") == 1 and "1,001" in done.stdout
    assert "main;dear;throw Box<char> " in (tmp_path / "f.txt").read_text()
    assert (tmp_path / "f.svg").read_text().startswith("<?xml")


ENDINGS = """\
#include <exception>
#include <thread>
struct Cleanup { ~Cleanup() {} };
struct Loud { ~Loud() { throw 'c'; } };
void fail() { throw 1; }
void misses() noexcept { try { fail(); } catch (char) {} }
void abandons() { std::thread running(pause); fail(); }
void doubles() { Loud loud; fail(); }
void (*hidden)() = work;
int main(int, char **words) try {
  Cleanup cleanup;
  hidden();
  switch (*words[1]) {
    case 'm': misses();
    case 'a': abandons();
    case 'd': doubles();
    case 't': try { fail(); } catch (int) {} std::terminate();
    case 's': *(volatile int *)0 = 0;
    case 'e': exit(-1);
  }
} catch (...) {}"""


@pytest.fixture(scope="module")
def endings(tmp_path_factory):
    return build(ENDINGS, tmp_path_factory.mktemp("endings"))


@pytest.mark.parametrize(
    ("word", "name", "type_"),
    [("m", "misses", "int"), ("a", "abandons", "int"), ("d", "Loud::~Loud", "char")],
)
def test_a_terminate_from_a_pad_is_one_finding(endings, word, name, type_):
    seen = ehlab.record(endings, args=word)
    assert [(f.name, f.type) for f in seen.findings()] == [(name, type_)] and seen.is_complete


def test_a_status_of_124_is_no_time_limit():
    seen = ehlab.record("/bin/sh", args=["-c", "exit 124"], timeout=600)
    assert "It exited with status 124." in seen.notes


def test_inject_sees_a_terminate_from_a_pad(endings):
    assert (6, "terminate") in places(ehlab.inject(endings, args="m"))


@pytest.mark.parametrize(
    ("word", "status", "said"),
    [("t", 2, "ended by signal 6"), ("s", 2, "ended by signal 11"), ("e", 0, "status 255")],
)
def test_a_signal_is_never_a_success(endings, word, status, said):
    done = CliRunner().invoke(main, ["record", "--", str(endings), word])
    assert done.exit_code == status and said in done.stderr and "[terminate]" not in done.stdout


@pytest.mark.needs("clang")
def test_flows_findings_are_marked(tmp_path):
    source = """\
void fail() { throw 1; }
void outer() noexcept;
void inner() noexcept { fail(); }
void outer() noexcept { inner(); fail(); }
int main() { outer(); }"""
    seen = ehlab.record(build(source, tmp_path))
    marked = seen.mark_seen(ehlab.exception_flow(tmp_path / "program.cpp"))
    assert list(marked.findings.query("seen")["name"]) == ["inner"]


def test_views(program, tmp_path):
    found = ehlab.inject(build(CASES / "ctor-raw-member-leak.cpp", tmp_path))
    seen = ehlab.record(program)
    stepper = ehlab.widgets.FaultStepper(found, "Store::Store")
    stepper.step = stepper.last_step
    assert "leaks the memory" in stepper.reason and "cache = new Cache" in stepper.scene.source.text
    assert "throw Box&lt;char&gt;" in seen._repr_html_()
    assert "run by the tests" in found._repr_html_()
    assert ehlab.plots.flame_graph(seen, "throws").get_xlim() == (0, 1002)
    sample = ehlab.samples.load("scoped-lock.linux")
    ehlab.report.write(sample, tmp_path / "page.html", studies=["check"], runs=[found, seen])
    page = (tmp_path / "page.html").read_text()
    assert "Exception safety" in page and "eh-flame" in page and "no stepper" not in page


@SLOW
@pytest.mark.needs("clang")
def test_the_tab_runs_nothing_until_it_is_asked():
    from ehlab.widgets.views import Later, walk

    bench = ehlab.widgets.Workbench(CASES / "manual-lock-held.cpp")
    bench.show("Run")
    (button,) = [view for view in walk(bench.views, True) if isinstance(view, Later)]
    assert bench.stepper is None
    button.act("")
    assert bench.stepper.scene.subtitle == "set_level"


@pytest.mark.parametrize(
    "compiler", ["g++", pytest.param("clang++-22", marks=pytest.mark.needs("clang"))]
)
def test_only_the_exception_that_ends_the_program_is_a_finding(compiler, tmp_path):
    source = """void fail() { throw 1; }
void with_a_pad() noexcept { try { fail(); } catch (char) {} }
struct Late { ~Late() { with_a_pad(); } };
int main() { try { Late late; throw 2.0; } catch (double) {} }"""
    seen = ehlab.record(build(source, tmp_path, compiler=compiler))
    assert seen.findings[["type", "name"]].values.tolist() == [["int", "with_a_pad"]]


def test_a_build_with_no_tests_is_refused(tmp_path):
    (tmp_path / "CMakeCache.txt").touch()
    with pytest.raises(ehlab.Error, match="no tests for CTest"):
        ehlab.inject(tmp_path)
