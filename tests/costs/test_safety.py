"""`noexcept` is advised only where no caller, in the inputs or outside them, can tell."""

import shutil
from pathlib import Path

import pytest

import ehlab
from ehlab.costs import advise
from tests.costs.support import apply, database, loaded_bytes, tool
from tests.support import CASES, SLOW


@SLOW
@pytest.mark.needs("clang", "g++", "patch")
def test_a_librarys_clients_can_still_throw_through_it(tmp_path, monkeypatch):
    shutil.copytree(CASES / "library", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    found = ehlab.costs.measure(["lib.cpp", "ui.cpp", "stream.cpp"], "-O2", jobs=1)
    usual, every = advise(found), advise(found, risky=True)
    assert usual.attrs["risky"] == len(every) - len(usual) > 0
    assert f"there are {usual.attrs['risky']} more changes" in usual.attrs["notes"][-1]
    withheld = " ".join(every[~every.advised & ~every.safe.fillna(False)].advice)
    assert "Mark notify(Widget&) noexcept" in withheld and "Mark print" in withheld
    for patch in usual.patch:
        apply(patch)
    tool("g++", "-O2", "lib.cpp", "ui.cpp", "user.cc", "-o", "user")
    assert tool("./user") == "caught\nsafely=-1\n"


PROMISES_H = """\
struct Guard { Guard() noexcept; ~Guard(); };
int first(int);
int second(int);
int waits(int);
int asked(int);
int configured(int);
struct Base { virtual int dynamic(int); };
struct Derived : Base { int dynamic(int); };
struct Plain { int member(int); };
#ifdef __cplusplus
extern "C" int for_c(int);
#endif
struct Item { Item() noexcept {} Item(Item &&); };
template <class T> __attribute__((noinline)) T generic(T t) { return first(t); }
constexpr bool is_quiet = noexcept(asked(1));
"""
PROMISES = """\
#include "a.h"
extern "C" unsigned sleep(unsigned);
int first(int n) { return n + 1; }
int second(int n) { return n + 2; }
int waits(int n) { return sleep(n); }
int asked(int n) { return n; }
int configured(int n) {
#ifdef CHECKED
  if (n < 0) throw n;
#endif
  return n;
}
int Base::dynamic(int n) { return n; }
int Derived::dynamic(int n) { return -n; }
int Plain::member(int n) { return n * n; }
int for_c(int n) { return n * 7; }
Item::Item(Item &&) {}
"""
SAFE = {
    "first(1)": "first(int)",
    "second(1)": "second(int)",
    "Plain().member(1)": "Plain::member(int)",
}
RISKY = "waits(1) asked(1) configured(1) generic(1) for_c(1)".split()
RISKY += ["b.Base::dynamic(1)", "b.Derived::dynamic(1)"]


@pytest.mark.needs("clang", "g++", "patch", "readelf")
def test_noexcept_is_advised_only_where_it_promises_nothing_new(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    calls = enumerate([*SAFE, *RISKY, "Item moved(static_cast<Item &&>(i))"])
    users = "".join(
        f"void use{n}(Derived &b, Item &i) {{ Guard g; {call}; }}\n" for n, call in calls
    )
    Path("a.h").write_text(PROMISES_H)
    Path("a.cpp").write_text(PROMISES)
    Path("b.cpp").write_text(f'#include "a.h"\n{users}')
    flags = ["-O2", "-fPIC"]

    def size():
        tool("g++", *flags, "-shared", "a.cpp", "b.cpp", "-o", "a.so")
        return loaded_bytes("a.so")

    before, advice = size(), advise(database("g++", flags, "a.cpp", "b.cpp"), limit=12, jobs=1)
    assert sorted(advice.advice) == sorted(f"Mark {name} noexcept." for name in SAFE.values())
    assert advice.attrs["risky"] > len(RISKY)
    for patch in advice.patch:  # they edit neighbouring lines
        apply(patch)
    (together,) = advice.attrs["saved_together"].values()
    assert before - size() == pytest.approx(together, abs=32)


@pytest.mark.needs("clang")
@pytest.mark.parametrize("use", ["", "auto kept = &twice;", "decltype(twice) *kept;"])
def test_noexcept_is_risky_where_the_functions_type_is_used(use, tmp_path):
    (tmp_path / "lib.h").write_text("int twice(int);\n")
    (tmp_path / "lib.cpp").write_text('#include "lib.h"\nint twice(int n) { return 2 * n; }\n')
    (tmp_path / "use.cpp").write_text(
        f'#include "lib.h"\nstruct G {{ ~G(); }};\nint f(int n) {{ G g; return twice(n); }}\n{use}'
    )
    rows = advise(tmp_path, "-O1 -std=c++17 --target=x86_64-linux-gnu")
    assert ("noexcept" in list(rows["change"])) == (not use)
