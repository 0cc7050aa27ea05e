"""One finding for each place, in order; and what forbids a claim that nothing is thrown."""

import pytest

from tests.flow.programs import by_name, flow_of

pytestmark = pytest.mark.needs("clang")

LINUX = "--target=x86_64-linux-gnu"


def test_a_place_has_one_finding_with_its_likeliest_throw_first():
    flow = flow_of(
        """struct Near {}; struct Far {}; extern "C" void db_open(), db_step(), db_close();
        void far(int n) { if (n == 1) throw Far(); }
        void near(int n) { if (n == 2) throw Near(); db_open(); }
        template <class T> void place(T n) noexcept { delete new int; near(n); far(n); }
        void both(int n) { place(n); place(long(n)); }
        int *makes() noexcept { return new int; }
        void steps() noexcept { db_step(); }
        void closes() noexcept { db_close(); }"""
    )
    error, memory, undefined = flow.findings()
    assert (error.level, error.line, error.types[2:]) == ("error", 4, ("std::bad_alloc", "unknown"))
    assert sorted(stop.line for stop in error.throws[:2]) == [2, 3]
    assert (memory.level, memory.name, memory.types) == ("note", "makes", ("std::bad_alloc",))
    assert undefined.level == "note" and [stop.line for stop in undefined.throws] == [7, 8]
    assert "the functions of db in 1 more place" in undefined.message


def test_a_throw_that_is_caught_is_not_listed_with_another_of_its_type():
    flow = flow_of(
        """void caught(int n) { if (n == 1) throw 1; if (n == 2) throw 'c'; }
        void loose(int n) { if (n == 3) throw 3; }
        int main(int n, char **) { try { caught(n); } catch (int) {} loose(n); }"""
    )
    assert flow.throws("main", "int").line.tolist() == [2]


def test_a_length_error_is_an_error_where_the_code_throws_it():
    flow = flow_of(
        """namespace std { struct length_error {}; void __throw_length_error(const char *); }
        void own(int n) noexcept { if (n) throw std::length_error(); }
        void librarys(int n) noexcept { if (n) std::__throw_length_error(""); }"""
    )
    assert [(f.name, f.level) for f in flow.findings()] == [("own", "error"), ("librarys", "note")]


def test_an_exception_unwinds_through_c_that_is_among_the_inputs():
    flow = flow_of(
        {
            "each.c": "void each(void (*visit)(int)) { visit(1); }",
            "main.cpp": """extern "C" void each(void (*)(int));
                static void visit(int n) { throw n; }
                int main() { try { each(visit); } catch (int) {} }""",
        }
    )
    assert [(f.rule, f.level, f.name) for f in flow.findings()] == [
        ("through-c", "warning", "visit")
    ]


def test_a_library_whose_user_cancels_a_thread_unwinds():
    source = """extern "C" unsigned sleep(unsigned);
        void naps() { sleep(1); }
        void guards() { try { naps(); } catch (...) { throw; } }
        int adds(int n) { return n + 1; }"""
    flow = flow_of(source, LINUX, library=True)
    assert flow.escapes.empty and not flow.handlers.is_dead.any()
    assert list(flow.could_be_noexcept.name) == ["adds"]
    assert not flow.cannot_throw("naps") and not flow.is_nounwind("naps")
    assert flow.cannot_throw("adds") and flow.is_nounwind("adds")
    assert list(flow.throws("naps").type) == ["__cxxabiv1::__forced_unwind"]
    assert flow_of(source, LINUX, library=False).cannot_throw("naps")


def test_a_librarys_own_objects_and_callbacks_are_not_its_users():
    flow = flow_of(
        """struct Task { virtual void run() {} } task; static void calm(int) {}
        Task *own() { return &task; }
        auto callback() { return calm; }
        namespace { struct Private { virtual void go() {} }; }
        static void goes(Private &p) { p.go(); }
        [[gnu::weak]] void hook() {}
        void runs_own() { own()->run(); callback()(0); Private p; goes(p); }
        void runs_given(Task &given) { given.run(); }
        void runs_hook() { hook(); }""",
        LINUX,
        library=True,
    )
    assert by_name(flow.escapes) == {"runs_given": {"unknown"}, "runs_hook": {"unknown"}}
