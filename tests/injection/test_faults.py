"""What inject finds, where it puts it, and what it leaves alone."""

import shlex
import subprocess
import sys

import pytest

import ehlab
from tests.injection.support import HERE, ON_LINUX, build, expected, places
from tests.support import CASES, SLOW

pytestmark = ON_LINUX
IDIOMS = HERE / "idioms.cpp"


@pytest.fixture(scope="module")
def idioms(tmp_path_factory):
    return ehlab.inject(build(IDIOMS, tmp_path_factory.mktemp("idioms")))


def test_an_executable_needs_no_rebuild(idioms):
    assert places(idioms) == expected(IDIOMS)
    assert idioms.is_complete and set(idioms.findings["level"]) == {"error"}
    assert idioms.tests["forked"].sum() == idioms.tests["runs"].sum() > 20
    assert any("No `throw` was forced" in note for note in idioms.notes)


@pytest.mark.needs("clang")
def test_guards_are_forced_but_invent_no_leak():
    found = ehlab.inject(IDIOMS)
    assert places(found) == expected(IDIOMS, forced=True)
    assert found.fault("guarded_only").type == "Refused"
    only = ehlab.inject(IDIOMS, at="throws")
    assert list(only.findings["name"]) == ["guarded_only", "failed_read"]


@SLOW
@pytest.mark.parametrize(
    "command",
    [
        "g++ -O2",
        "g++ -fsanitize=address",
        "g++ -no-pie -static-libstdc++ -static-libgcc",
        pytest.param("clang++-22 -stdlib=libc++", marks=pytest.mark.needs("clang")),
        pytest.param("clang++-22 -O2 -fno-pie -no-pie", marks=pytest.mark.needs("clang")),
    ],
)
def test_other_builds_give_the_same_places(command, tmp_path):
    compiler, *flags = command.split()
    found = ehlab.inject(build(IDIOMS, tmp_path, *flags, compiler=compiler))
    assert places(found) == expected(IDIOMS)


@pytest.mark.parametrize(
    ("case", "rule", "name"),
    [
        ("ctor-raw-member-leak", "leak", "Store::Store"),
        ("manual-lock-held", "lock-held", "set_level"),
    ],
)
def test_what_the_programs_own_throw_leaves(case, rule, name, tmp_path):
    found = ehlab.inject(build(CASES / f"{case}.cpp", tmp_path))
    assert found.findings[["rule", "name"]].to_numpy().tolist() == [[rule, name]]
    assert found.is_complete and "--repeat=plain" in found.fault().repeat


def test_a_leak_beside_the_programs_own_throw_is_not_its_doing(tmp_path):
    source = """\
void lose(bool fails) { void *lost = malloc(8); if (fails) throw 1; }
void open_once() { static FILE *log = fopen("/dev/null", "r"); static int fd = dup(0); throw 2; }
void stream() { FILE *f = fopen("/dev/null", "r"); throw 3; }  // expect: leak
int main() {
  lose(false);
  try { lose(true); } catch (int) {}
  try { open_once(); } catch (int) {}
  try { stream(); } catch (int) {}
}"""
    assert places(ehlab.inject(build(source, tmp_path))) == expected(source)


def test_steps_go_from_the_resource_to_the_harm(idioms):
    steps = idioms.steps("read_after_free")
    assert list(steps["action"]) == [
        *("obtain", "throw", "leave", "cleanup", "release", "use-after-free")
    ]
    assert "`Owner<long>::~Owner` frees" in steps["sentence"][4]


def test_threads_are_run_from_the_start(tmp_path):
    source = """\
pthread_mutex_t shared = PTHREAD_MUTEX_INITIALIZER;
void update() {
  pthread_mutex_lock(&shared);  // expect: lock-held
  work();
  pthread_mutex_unlock(&shared);
}
void *careful(void *) { try { update(); } catch (...) {} return 0; }
void *careless(void *) { work(); return 0; }  // expect: terminate
int main() {
  pthread_t thread;
  pthread_create(&thread, 0, careful, 0), pthread_join(thread, 0);
  pthread_create(&thread, 0, careless, 0), pthread_join(thread, 0);
  try { work(); } catch (...) {}
}"""
    found = ehlab.inject(build(source, tmp_path))
    assert places(found) == expected(source)
    assert found.tests[["runs", "forked"]].to_numpy().tolist() == [[3, 1]]


@SLOW
def test_runs_have_limits(tmp_path):
    source = """\
struct Queue {
  volatile bool is_busy = false;
  void fill() { is_busy = true; work(); is_busy = false; }  // expect: hang
  void wait() { while (is_busy) usleep(1000); }
} queue;
void grow(bool &stop) { while (!stop) malloc(1 << 16); }  // expect: hang
int main() {
  try { queue.fill(); } catch (...) {}
  queue.wait();
  bool stop = false;
  try { work(); stop = true; } catch (...) {}
  grow(stop);
}"""
    found = ehlab.inject(build(source, tmp_path), megabytes=16)
    assert places(found) == expected(source)
    assert "allocates without end" in found.fault("grow").message


def test_a_program_with_no_handler_is_unwound_too(tmp_path):
    source = """\
struct Log { FILE *file = fopen("/dev/null", "r"); ~Log() { fclose(file); } };
void inner() { static Log log; long *p = new long; work(); delete p; }  // expect: leak
void both() { int ends[2]; pipe(ends), work(), close(ends[0]), close(ends[1]); }  // expect: leak
int main() { long *own = new long; for (int i = 0; i < 2; i++) inner(), both(); delete own; }"""
    assert places(ehlab.inject(build(source, tmp_path))) == expected(source)


def test_the_programs_own_operator_new_and_nothrow(tmp_path):
    source = """\
#include <new>
void *operator new(size_t n) { if (void *p = malloc(n)) return p; throw std::bad_alloc(); }
void f() { long *p = new long; *new (std::nothrow) char = 0; work(); delete p; }  // expect: leak
int main() { try { f(); } catch (...) {} }"""
    assert places(ehlab.inject(build(source, tmp_path))) == expected(source)


@SLOW
@pytest.mark.needs("/usr/include/nlohmann/json.hpp")
def test_nlohmann_jsons_destructor_ends_the_program(tmp_path):
    source = """\
#include <nlohmann/json.hpp>
int main() { try { auto parsed = nlohmann::json::parse("[[1], {}]"); } catch (...) {} }"""
    found = ehlab.inject(build(source, tmp_path))
    (fault,) = [each for each in found.faults if each.rule == "terminate"]
    assert fault.name.endswith("::~basic_json") and fault.file.endswith("nlohmann/json.hpp")


def _shell(line, **options):
    line = line.replace("ehlab inject", f"{shlex.quote(sys.executable)} -m ehlab inject", 1)
    return subprocess.run(line, shell=True, capture_output=True, text=True, **options)


def test_a_findings_command_repeats_its_run_alone(idioms):
    fault = idioms.fault("Buffer::reset")
    done = _shell(fault.repeat)
    assert done.returncode == 1
    assert [line for line in done.stdout.splitlines() if ": error: " in line] == [
        fault.finding.diagnostic
    ]


@SLOW
@pytest.mark.needs("gdb")
def test_gdb_stops_at_the_throw_and_at_the_harm(idioms):
    line = idioms.fault("Buffer::reset").repeat.replace("--repeat", "--gdb --repeat")
    said = _shell(line, input="backtrace\ncontinue\nbacktrace\nquit\n").stdout
    assert said.index("in Buffer::reset") < said.index("in Buffer::~Buffer")


def test_coverage_tells_who_ran_each_pad_and_handler(tmp_path):
    source = """\
struct Guard { ~Guard() { getpid(); } };
void fail() { throw 1; }
void tested() { Guard guard; fail(); }
void injected() { Guard guard; work(); }
void unused() { Guard guard; work(); }
int main() {
  try { tested(); }
  catch (int) { getpid(); }
  try { injected(); }
  catch (char) { getpid(); }
  catch (...) { getpid(); }
}"""
    found = ehlab.inject(build(source, tmp_path))
    rows = {(row.line, row.kind): row.state for row in found.coverage.itertuples()}
    assert rows == {
        (3, "pad"): "run by the tests",
        (4, "pad"): "run by injection",
        (5, "pad"): "never run",
        (7, "pad"): "run by the tests",
        (8, "handler"): "run by the tests",
        (9, "pad"): "run by injection",
        (10, "handler"): "never run",
        (11, "handler"): "run by injection",
    }
    found.to_lcov(tmp_path / "throws.info")
    tests, injection = (tmp_path / "throws.info").read_text().split("end_of_record\n")[:2]
    assert "BRDA:3,0,0,1\n" in tests and "BRDA:4,0,0,0\n" in tests and "BRF:8\nBRH:3\n" in tests
    assert "BRDA:4,0,0,1\n" in injection and "DA:5,0\n" in injection


@pytest.mark.needs("clang")
def test_flow_tells_what_is_dead_and_is_told_what_was_seen(tmp_path):
    (tmp_path / "a.cpp").write_text("""\
struct Guard { ~Guard() {} };
void quiet();
void check(int n) { if (n > 5) throw n; }
void reached(int n) noexcept { check(n); }
void unreached(int n) noexcept { check(n); }
int main(int count, char **) {
  try { Guard guard; quiet(); }
  catch (char) { quiet(); }
  catch (long) { quiet(); }
  reached(count);
}
void quiet() {}""")
    found = ehlab.inject(tmp_path / "a.cpp")
    rows = {(row.line, row.kind): row.state for row in found.coverage.itertuples()}
    assert (
        rows[7, "pad"] == rows[8, "handler"] == rows[9, "handler"] == "dead"
        and rows[5, "pad"] == "never run"
    )
    marked = found.mark_seen().list_findings("terminate")
    assert {each.name: each.seen for each in marked} == {"reached": True, "unreached": False}


RETURNED = """#include <cstdlib>
#include <utility>
struct Small { void *p; int n; bool ok; };
struct Large { void *p; long n, m, k; };
Small small() { return {malloc(8), 8, true}; }
Large large() { return {malloc(8), 8, 1, 1}; }
std::pair<void *, bool> paired() { return {malloc(8), true}; }
void in_registers() { Small r = small(); if (!r.ok) throw 1; free(r.p); }
void in_memory() { Large r = large(); if (r.n == 0) throw 1; free(r.p); }
void assigned() { Small r{}; r = small(); if (r.n == 0) throw 1; free(r.p); }
void copied() { Large r; r = large(); if (r.n == 0) throw 1; free(r.p); }
void bound() { auto [p, ok] = paired(); if (!ok) throw 1; free(p); }
void holds_another() {
  void *own = malloc(4);  // expect: leak
  Small r = small();
  if (!r.ok) throw 1;
  free(r.p), free(own);
}
int wanted = 1;
void overwritten() {
  Small r = small();  // expect: leak
  r.n = wanted;
  if (r.n == 0) throw 1;
  free(r.p);
}
int main() {
  for (auto each : {in_registers, in_memory, assigned, copied, bound, holds_another, overwritten})
    try { each(); } catch (...) {}
}
"""


@pytest.mark.needs("clang")
def test_a_guard_on_a_field_reports_on_the_call_that_returned_it(tmp_path):
    (tmp_path / "returned.cpp").write_text(RETURNED)
    assert places(ehlab.inject(tmp_path / "returned.cpp", at="throws")) == expected(RETURNED)


OWNERS = """\
#include <list>
#include <map>
using Map = std::map<int, int>;
struct Parser { Map map; std::list<int> list; Parser() : map{{1, 1}, {2, 2}}, list{1, 2} {} };
struct Holder { Map map; };
struct Node { Node *next, *parent; ~Node() {} };
struct Tree { Node *nodes; Tree() : nodes(new Node[2]) { nodes->parent = (Node *)this; } };
void filled() { auto *p = new Parser; work(); delete p; }  // expect: leak
void moved() {
  Map map{{1, 1}, {2, 2}, {3, 3}};
  auto *p = new Holder{std::move(map)};  // expect: leak
  work(), delete p;
}
void ring_in_a_box() {
  Node *a = (Node *)calloc(1, sizeof *a), *b = (Node *)calloc(1, sizeof *b);
  a->next = b, b->next = a;
  Node *box = (Node *)calloc(1, sizeof *box);  // expect: leak
  box->next = b, work(), free(a), free(b), free(box);
}
void array() {
  auto *p = new Tree;  // expect: leak
  work(), delete[] p->nodes, delete p;
}
int main() { for (auto f : {filled, moved, ring_in_a_box, array}) try { f(); } catch (...) {} }"""


@pytest.mark.parametrize("flags", [[], pytest.param(["-fsanitize=address"], marks=SLOW)])
def test_a_leak_names_the_outermost_lost_object(flags, tmp_path):
    found = ehlab.inject(build(OWNERS, tmp_path, *flags))
    assert places(found) == expected(OWNERS)
    for fault in found.faults:
        assert fault.message.endswith(f"leaks the memory from program.cpp:{fault.line}.")
