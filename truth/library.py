"""The rules of `ehlab/abi/library.toml`, against the machine code of libstdc++ and libc++.

For each function that the libraries export, the calls in their archives are followed to every
function that starts an exception, and to every indirect call. A rule that says that a function
throws nothing and calls nothing back holds only if there is none. The walk stops where the program
ends, and at the few functions that a probe shows not to throw.
"""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path

from tools import run

from ehlab.abi import library
from ehlab.ir.analysis.orders import reach
from ehlab.llvm.demangling import demangle

INDIRECT = "an indirect call"
STARTS_ONE = re.compile(r"__cxa_(?:re)?throw$|_Unwind_RaiseException|_ZSt17rethrow_exception")
FUNCTION = re.compile(r"^[0-9a-f]+ <(.+)>:$")
RELOCATION = re.compile(
    r"R_X86_64_PLT32\s+([\w.$]+)|R_X86_64_PC32\s+\.text\.(?:unlikely\.)?(_Z[\w.$]+)"
)
CALL = re.compile(r"\t(?:call|jmp)q?\t0x[0-9a-f]+ <([^+>]+)>")
THROUGH_POINTER = re.compile(r"\t(?:callq?\t\*|jmpq?\t\*0?x?[0-9a-f]*\(%r)")
ENDS_PROGRAM = re.compile(r"terminate|verbose_abort|assert_fail")
# `locale()` and `compare` are `noexcept`. The others set up the library once, and are run with no memory to be had.
PROBED = re.compile(
    r"std::(?:basic_string::compare\(\w+ const\*\)|locale::(?:locale\(\)|classic\(|id::)|ios_base::Init::Init\()"
)
PROBE = """#include <ios>
#include <locale>
#include <streambuf>
static_assert(noexcept(std::locale()) && noexcept(std::declval<std::string>().compare("")));
void *operator new(std::size_t) { throw 1; }
struct Facet : std::locale::facet { static std::locale::id id; }; std::locale::id Facet::id;
int main() { std::has_facet<Facet>(std::locale::classic()); std::ios_base::Init streams; }
"""


def call_graph(archives: list[str]) -> tuple[dict[str, set[str]], list[str]]:
    """The callees of each function, and the functions that are exported."""
    graph: dict[str, set[str]] = defaultdict(set)
    function = ""
    for line in run("llvm-objdump-22", "-dr", "--no-show-raw-insn", *archives).splitlines():
        if found := FUNCTION.match(line):
            function = found[1].removesuffix(".cold")
        elif found := RELOCATION.search(line) or CALL.search(line):
            graph[function].add(found[found.lastindex].removesuffix(".cold"))
        elif THROUGH_POINTER.search(line):
            graph[function].add(INDIRECT)
    at_address, exported = defaultdict(list), []
    for line in run("llvm-objdump-22", "-t", *archives).splitlines():
        if "file format" in line:
            member = line
        elif found := re.match(r"(\w+) (.)(.) +F (\S+)\t\w+ (\.hidden )?(\S+)", line):
            address, binding, weak, section, hidden, name = found.groups()
            at_address[member, section, address].append(name)
            exported += [name] if (binding == "g" or weak == "w") and not hidden else []
    for aliases in at_address.values():  # the disassembly has only one name of each
        callees = set().union(*(graph[name] for name in aliases))
        graph |= dict.fromkeys(aliases, callees)
    return graph, sorted(set(exported))


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    claims = wrong = 0
    for names in (["libstdc++.a"], ["libc++.a", "libc++abi.a"]):
        archives = [run("clang++-22", f"-print-file-name={name}").strip() for name in names]
        (folder / "probe.cpp").write_text(PROBE)
        stdlib = f"-stdlib={names[0].removesuffix('.a')}"
        run("clang++-22", stdlib, folder / "probe.cpp", "-o", folder / "probe")
        run(folder / "probe")
        graph, exported = call_graph(archives)
        spelt = dict(zip(exported, demangle(exported), strict=True))
        probed = [each for each in spelt if PROBED.match(library.plain_name(spelt[each]))]
        graph |= {each: set() for each in [*probed, *filter(ENDS_PROGRAM.search, graph)]}
        for symbol, name in spelt.items():
            if not symbol.startswith("_Z") or library.behaviour_of(symbol, name) != library.NOTHING:
                continue
            claims += 1
            reached = reach([symbol], lambda each: sorted(graph[each]))  # noqa: B023
            if ends := [each for each in reached if each == INDIRECT or STARTS_ONE.match(each)]:
                wrong += 1
                print(f"{names[0]}: {name} is said not to throw, and reaches {ends[0]}")
    return (
        claims > 0 and not wrong,
        f"{claims - wrong} of {claims} functions that cannot throw reach no throw",
    )
