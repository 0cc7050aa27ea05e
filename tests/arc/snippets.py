"""Small functions for tests, written with `retain(%x)` for `call ptr @llvm.objc.retain(ptr %x)`."""

import re
from functools import cache

import ehlab
from ehlab.arc.inst_kind import RUNTIME, runtime_entry
from tests.arc.programs import PRELUDE

_SHORT_CALL = re.compile(r"(?<![@\w.])(\w+)\(((?:[%@]\w+|null|, )*)\)(!?)")
_RESULTS = {"make": "ptr", "derive": "ptr"} | {entry: parts[1] for entry, parts in RUNTIME.items()}


def module_text(body, *, prefix="llvm.objc.", result="void", attributes="", extra=""):
    """A `!` after a release makes it imprecise, and after a retainBlock, copy_on_escape."""
    declarations = {}

    def spell(found):
        name, args, mark = found.groups()
        type_, args = _RESULTS.get(name, "void"), args.split(", ") if args else []
        callee = prefix + name if name in RUNTIME else name
        if name in RUNTIME and prefix == "objc_":
            declarations[f"declare {type_} @{callee}({', '.join(['ptr'] * len(args))})"] = None
        kind = "imprecise_release" if name == "release" else "arc.copy_on_escape"
        listed = ", ".join(f"ptr {arg}" for arg in args)
        return f"call {type_} @{callee}({listed})" + (f", !clang.{kind} !0" if mark else "")

    lines = _SHORT_CALL.sub(spell, body).replace("; ", "\n") + (
        "\nret void" if result == "void" else ""
    )
    head = f"define {result} @f(ptr %x, ptr %y, ptr %p, i1 %c, i1 %d) {attributes}"
    return "\n".join([extra, PRELUDE, *declarations, f"{head} {{\nentry:\n{lines}\n}}\n"])


def function(body, **options):
    return ehlab.parse(module_text(body, **options))["f"]


def calls(fn):
    """The callees in order, on one line."""
    return " ".join(runtime_entry(call) or call.callee_name or "asm" for call in fn.calls())


def optimized(fn, name="objc-arc", **options):
    return ehlab.run(fn.module, name, functions=[fn], **options).module[fn.name]


def diamonds(count):
    return "; ".join(f"br i1 %c, label %j{n}, label %j{n}; j{n}:" for n in range(count))


@cache
def arc_samples():
    catalog = ehlab.samples.catalog().query("study == 'arc'")
    return [ehlab.samples.load(name) for name in dict.fromkeys(catalog["name"])]
