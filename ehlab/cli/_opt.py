"""`ehlab opt`: read a module, run a pipeline that is written as opt's are, and write the result."""

from __future__ import annotations

import re
import sys
from typing import Any

import click

from ehlab import passes
from ehlab.abi.runtime import SJLJ_CONTEXT, X86_REGISTRATION_NODE
from ehlab.cli._shared import note
from ehlab.cli._sjlj_policy import read_policy
from ehlab.inputs import formats, loading
from ehlab.ir import Module
from ehlab.llvm.codegen import bitcode
from ehlab.llvm.reader import normalize
from ehlab.sjlj.passes import jump_table_notes
from ehlab.support.errors import Error
from ehlab.support.files import write_atomically

Pipeline = list[tuple[str, dict[str, Any]]]

# LLVM's code generator runs these passes itself, whether or not a module has been through them.
_CODE_GENERATORS_OWN = {SJLJ_CONTEXT: "sjlj-eh-prepare", X86_REGISTRATION_NODE: "x86-winehstate"}
_ADAPTOR = re.compile(r"\b(?:module|function|cgscc|loop)\(([^()]*)\)")
_PASS = re.compile(r"\s*([^<>,\s]+)(?:<([^<>]*)>)?\s*(?:,|$)")


def parse_pipeline(text: str) -> Pipeline:
    """`a,b<option=value;flag;no-flag>`. `verify` is accepted, and happens anyway."""
    while _ADAPTOR.search(text):
        text = _ADAPTOR.sub(r"\1", text)
    pipeline, position = [], 0
    while position < len(text):
        found = _PASS.match(text, position)
        if not found:
            raise Error(f"-passes: expected NAME or NAME<option=value> at {text[position:]!r}")
        position = found.end()
        if found[1] != "verify":
            pipeline.append((found[1], _parse_options(found[1], found[2] or "")))
    return pipeline


def _parse_options(name: str, text: str) -> dict[str, Any]:
    known = passes.find(name).options
    options: dict[str, Any] = {}
    for item in filter(None, text.split(";")):
        key, has_value, value = item.partition("=")
        if not has_value:
            key, value = key.removeprefix("no-"), str(not key.startswith("no-"))
        key = key.replace("-", "_")
        passes.find(name).check_options({key: value})
        annotation = str(known[key].annotation)
        if key == "policy":
            options[key] = read_policy(value)
        elif annotation.startswith("bool"):
            options[key] = click.BOOL(value)
        elif re.search(r"Iterable|Sequence|Collection|Names|Functions", annotation):
            options[key] = list(filter(None, value.split(",")))
        else:
            options[key] = click.INT(value) if annotation.startswith("int") else value
    return options


def describe_passes() -> str:
    return "\n".join(
        f"{name}{f'<{options}>' if options else ''}\n    {summary}"
        for name, options, summary in passes.catalog()[["name", "options", "summary"]].to_numpy()
    )


def read(file: str, flags: str) -> Module:
    if file != "-":
        return loading.load(file, flags)
    return loading.from_bytes(formats.read_stream(sys.stdin.buffer, "<stdin>"), "<stdin>", flags)


def run_pipeline(
    module: Module, pipeline: Pipeline, print_steps: bool, reproduce_faults: bool
) -> Module:
    for name, options in pipeline:
        if name == "sjlj-eh-prepare":
            is_mended = not options.setdefault("reproduce_faults", reproduce_faults)
            policy = options.get("policy", "llvm")
            for sentence in jump_table_notes(module, policy, mended=is_mended):
                note(sentence)
        result = passes.run(module, name, record=print_steps, **options)
        for step in result.trace:
            place = ": ".join(filter(None, (name, step.function, step.instruction or step.block)))
            click.echo(f"{place}: {step.reason}", err=True)
        module = result.module
    return module


def say_what_it_needs(module: Module) -> None:
    for mark, name in _CODE_GENERATORS_OWN.items():
        if module.get(mark) is None:
            continue
        start = f"-start-after={name}"
        advice = (
            f"The output has been through {name}, which llc and clang would run a second time. "
            f"Compile it with `llc {start}` or `clang -c -Xclang -disable-llvm-passes -mllvm "
            f"{start}`. That also skips the code generator's earlier passes, so the input should "
            f"come from `llc -stop-before={name}`."
        )
        if mark == SJLJ_CONTEXT:
            advice += " `ehlab compile --policy NAME` does all this in one step."
        note(f"{module.name}: {advice}")


def write(module: Module, output: str, as_text: bool) -> None:
    """LLVM verifies and prints it, so that FileCheck sees the spelling that opt would give."""
    text = normalize(str(module), f"the output for {module.name}")
    if output == "-":
        click.echo(text.encode(), nl=False)
    elif output.lower().endswith(".bc") and not as_text:
        write_atomically(output, bitcode(text, module.name))
    else:
        write_atomically(output, text)
