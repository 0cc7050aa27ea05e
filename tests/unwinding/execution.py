"""Build a program from the very IR that is studied, run it, and hold its log against on_throw."""

import re
import subprocess
from collections import defaultdict
from pathlib import Path

import ehlab

DRIVER = Path(__file__).with_name("driver.c")
WINDOWS = "--target=x86_64-pc-windows-msvc"
OBJECTIVE_C = ["-fobjc-runtime=gcc", "-fobjc-exceptions", "-fexceptions"]
IMPORTS = {
    "msvcrt": "printf fflush exit memcpy memset",
    "kernel32": "CreateThread WaitForSingleObject ExitThread RaiseException",
}
EXCEPTIONS = "_CxxThrowException __CxxFrameHandler3 __C_specific_handler"


def tool(folder, *command, env=None):
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr or done.stdout[-500:]
    return done.stdout


def emit_ir(program, folder, *flags):
    """The module is read from IR alone, so that base classes come from its type information."""
    (folder / f"program{program.suffix}").write_text(program.text)
    emit = ["-w", "-gline-tables-only", "-S", "-emit-llvm", f"program{program.suffix}"]
    tool(folder, "clang-22", *flags, *emit)
    return ehlab.load(folder / "program.ll")


def run_natively(program, folder, level):
    is_objc = program.suffix == ".m"
    module = emit_ir(program, folder, level, *OBJECTIVE_C * is_objc)
    library = "-l:libobjc.so.4" if is_objc else "-l:libstdc++.so.6"
    tool(folder, "clang-22", "-w", "-fexceptions", "program.ll", DRIVER, library, "-o", "program")
    return module, tool(folder, "./program")


def run_under_wine(program, folder, level, environment):
    module = emit_ir(program, folder, level, WINDOWS)
    link_for_windows(folder, "program.ll", DRIVER)
    return module, tool(folder, "wine", "program.exe", env=environment)


def link_for_windows(folder, *sources, runtime="msvcrt"):
    """Make program.exe, which takes its exception handling from the DLL `runtime`."""
    (folder / "type_info.ll").write_text('@"??_7type_info@@6B@" = constant ptr null\n')
    tool(folder, "clang-22", WINDOWS, "-w", "-c", *sources, "type_info.ll")
    imports = IMPORTS | {runtime: f"{IMPORTS.get(runtime, '')} {EXCEPTIONS}"}
    for library, names in imports.items():
        exports = "\n".join([f"LIBRARY {library}.dll", "EXPORTS", *names.split()])
        (folder / f"{library}.def").write_text(exports + "\n")
        tool(folder, "lld-link-22", "/machine:x64", f"/def:{library}.def", f"/out:{library}.lib")
    inputs = [f"{Path(source).stem}.o" for source in (*sources, "type_info.ll")]
    options = ["/entry:main", "/subsystem:console", "/nodefaultlib", "/out:program.exe"]
    tool(folder, "lld-link-22", *options, *inputs, *(f"{library}.lib" for library in imports))


def observations(log):
    """For each ("P", probe, type) or ("R", line, type), all that was seen to follow it."""
    seen, throw, trail = defaultdict(set), None, ""
    for kind, first, second in map(str.split, log.splitlines()):
        if kind in "PR":  # it may interrupt another unwinding, which then is not judged
            throw, trail = (kind, int(first), int(second)), ""
        elif throw:
            trail += f"{kind}{first} "
            if kind not in "NF":
                seen[throw].add(trail)
                throw = None
    return seen


def pattern(rows, module, lines):
    """The log that one unwinding predicts."""
    text = ""
    for row in rows:
        if row.action == "cleanup":
            outlined = re.match(r"\?fin\$[^(]*", row.code)
            code = str(module[outlined[0]]) if outlined else row.code
            notes = "".join(f"N{n} " for n in re.findall(r"(?:note|~Guard)(\d+)", code))
            text += f"({notes})" + {"": "", "in a loop": "*"}.get(row.note, "?")
        elif row.action == "filter":
            text += f"F{row.line} "
        elif row.action == "catch":
            assert lines[row.line - 1].startswith(row.what), (row, lines[row.line - 1])
            text += f"C{row.line} "
        elif row.action != "throw":
            text += {"leave": "L0 ", "terminate": "T0 ", "continue": "K0 "}[row.action]
    return text


def unwindings(table):
    found = []
    for row in table.itertuples():
        found += [[]] * (row.action == "throw")
        found[-1].append(row)
    return found


def predictions(program, module):
    """For each throw as in `observations`, the patterns of the calls that make it."""
    lines = program.text.split("\n")
    predicted = defaultdict(list)
    for name in program.functions:
        table = ehlab.on_throw(module[name], type=program.thrown)
        for rows in unwindings(table):
            throw = rows[0]
            name = throw.type.partition(",")[0]
            spelt = [f"0x{t:08X}" if isinstance(t, int) else t for t in program.thrown]
            number = spelt.index(name if name in spelt else name.removesuffix(" *"))
            if probe := re.match(r"(?:probe|Bomb\d+::~Bomb)(\d+)", throw.call):
                site = int(probe[1]) - throw.call.startswith("Bomb")
                key = ("P", site, number)
            elif "hrow" in throw.call and throw.line is not None:
                key = ("R", throw.line, number)
            else:
                continue
            predicted[key].append(pattern(rows, module, lines))
    return predicted


def compare(program, module, log):
    """Returns how many (call, type) pairs ran as predicted, and the probes that never ran."""
    predicted, seen = predictions(program, module), observations(log)
    for throw, trails in seen.items():
        for trail in trails:
            assert any(re.fullmatch(p, trail) for p in predicted[throw]), (
                throw,
                trail,
                predicted[throw],
            )
    return len(seen), sorted({key[1] for key in predicted if key[0] == "P" and key not in seen})
