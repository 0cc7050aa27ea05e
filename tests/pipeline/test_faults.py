"""Each fault of LLVM 22 that the hunt has met is named, and shows in a real run of machine code."""

import re
import signal
import subprocess
import sys

import pytest

import ehlab
from tests.pipeline.support import EMULATED, FAULTS, ON_X86_LINUX
from tests.support import ROOT, SLOW

pytestmark = [pytest.mark.needs("clang", "opt", "llc", "libstdc++"), ON_X86_LINUX]

# Each `main` makes a fault show with no help from ehlab. It exits with 0 where the code is right.
LAST_BYTE_OF_A_PAGE = """
#include <sys/mman.h>
unsigned read16(const unsigned char *);
void require(int) { throw 1; }
int main() {
  auto pages = (unsigned char *)mmap(nullptr, 8192, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages + 4096, 4096, PROT_NONE);
  try { read16(pages + 4095); } catch (int) { return 0; }
  return 1;
}
"""
TWO_THROWS = """
extern "C" {
int tally(int, int, const char *);
void check() { throw 1; }
void recover() { throw 2; }
void note(int) {}
}
int main() { try { tally(2, 3, ""); } catch (int code) { return code - 2; } return 1; }
"""
SCRUBBING_DELETE = """
#include <cstring>
void drive();
void check() { throw 1; }
void operator delete(void *frame, std::size_t size) noexcept { std::memset(frame, 0, size); }
int main() { try { drive(); } catch (int) { return 0; } return 1; }
"""


@pytest.mark.parametrize(
    ("name", "main", "wrong", "right"),
    [
        ("load-above-throw.cpp", LAST_BYTE_OF_A_PAGE, "-O2", "-opt-disable=aggressive-instcombine"),
        ("copy-sunk-into-pad.ll", TWO_THROWS, "-O2", "-opt-disable=postra-machine-sink"),
        ("coro-slot-after-free.cpp", SCRUBBING_DELETE, "-O0", None),
    ],
    ids=["aggressive-instcombine", "postra-machine-sink", "coro-split"],
)
def test_an_ordinary_program_crashes(tmp_path, name, main, wrong, right):
    def status(*flags):
        as_it_is = ["-Xclang", "-disable-llvm-passes"] if name.endswith(".ll") else []
        command = ["clang++-22", "-std=c++20", "-w", *flags, *as_it_is, FAULTS / name, "main.cpp"]
        subprocess.run(command, cwd=tmp_path, check=True)
        return subprocess.run([tmp_path / "a.out"], cwd=tmp_path, check=False).returncode

    (tmp_path / "main.cpp").write_text(main)
    assert status(wrong) == -signal.SIGSEGV
    assert status(*([wrong, "-mllvm", right] if right else ["-O1"])) == 0


def test_the_load_that_is_joined_with_one_above_the_call():
    found = ehlab.bisect(FAULTS / "load-above-throw.cpp", runs=4)
    assert found.pass_name == "aggressive-instcombine"
    assert "the new machine code ends with SIGSEGV" in found.confirm().message


def test_the_frame_that_is_read_after_it_is_freed():
    source = FAULTS / "coro-slot-after-free.cpp"
    found = ehlab.bisect(source, "default<O0>", "-std=c++20", functions="drive", runs=4)
    assert found.pass_name == "coro-split" and "after it was freed" in found.counterexample.message
    assert "the new machine code ends with SIGSEGV" in found.confirm().message
    reduced = ehlab.reduce(found, seconds=0)
    assert reduced.commands[1].startswith("opt-22") and reduced.confirm()


def test_the_copy_that_overwrites_the_exception():
    options = {"passes": "", "llc": "llc-22", "runs": 8}
    found = ehlab.bisect(FAULTS / "copy-sunk-into-pad.ll", **options)
    assert found.pass_name == "postra-machine-sink" and "SIGSEGV" in found.counterexample.message
    rest = ehlab.bisect(FAULTS / "copy-sunk-into-pad.ll", skip=found.pass_name, **options)
    assert rest.pass_name is None and rest.replay.ok and rest.skipped == (found.pass_name,)


@SLOW
@EMULATED
def test_the_argument_that_an_aarch64_pad_does_not_reload():
    found = ehlab.replay(FAULTS / "aarch64-pad-argument.ll", "llc-22", level=0, runs=2)
    assert "as argument 2 of `close_channel`" in found.counterexample.message
    reduced = ehlab.reduce(found, seconds=2)
    assert "as argument 2 of `close_channel`" in reduced.counterexample.message


@SLOW
@EMULATED
@pytest.mark.parametrize("triple", ["aarch64-unknown-linux-gnu", "armv7-unknown-linux-gnueabihf"])
def test_a_reduced_case_is_still_confirmed_under_qemu(triple):
    text = (FAULTS / "mergefunc-cleanup.ll").read_text()
    found = ehlab.bisect(ehlab.parse(text.replace("x86_64-unknown-linux-gnu", triple)), "mergefunc")
    assert "where the old calls `tidy`" in ehlab.reduce(found).confirm().message


@SLOW
@EMULATED
def test_the_hunt_steps_over_a_culprit_and_groups_its_hits(tmp_path):
    one = FAULTS / "slp-store-past-throw.cpp"
    both = tmp_path / "both.cpp"
    both.write_text(one.read_text() + (FAULTS / "coro-elide-unwind.cpp").read_text())
    hunt = [sys.executable, ROOT / "benchmarks" / "miscompiles.py", tmp_path, one, both]
    options = ["--flags=-std=c++20 -O2 -DNO_CLEANUP", "--random=1", "--seed=1", "--jobs=1"]
    done = subprocess.run([*hunt, *options], capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "checked: 3. Not checked: 0." in done.stdout, done.stderr
    hits = done.stdout.partition("\nslp-vectorizer, memory: ")[2].splitlines()[1]
    assert one.name in hits and both.name in hits
    assert re.search(r"^sroa, .*: 1 hit, 1 confirmed", done.stdout, re.M)
