"""Split a program into its tests, so that each runs in a process of its own."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from ehlab.injection._program import Command
from ehlab.injection._runs import Runner
from ehlab.llvm.tools import run_tool
from ehlab.support.errors import Error, gist
from ehlab.support.text import to_text


def tests_of(command: Command, runner: Runner) -> list[Command]:
    """The program's own filters hold. One that uses no framework that we know is one test."""
    if os.path.basename(command.words[0]) == "ctest":
        return [test for each in _of_ctest(command) for test in _split_unless_one(each, runner)]
    lister = _LISTERS.get(command.binary.framework) if command.binary else None
    return list(lister(command, runner) if lister else ()) or [command]


def _split_unless_one(command: Command, runner: Runner) -> list[Command]:
    """CMake's `gtest_discover_tests` and its like have picked one test already."""
    is_one = any(re.fullmatch(r"--gtest_filter=[^*:]+", word) for word in command.words)
    tests = [] if is_one else tests_of(command, runner)
    if len(tests) < 2:
        return [command]
    return [test.adding(name=f"{command.name}: {test.name}") for test in tests]


def _of_ctest(command: Command) -> Iterator[Command]:
    done = run_tool([*command.words, "--show-only=json-v1"], doing="ctest")
    start = done.stdout.find(b"{")  # it may first say which folder it enters
    if done.status or start < 0:
        raise Error(f"ctest could not list its tests: {gist(done.stderr)}")
    tests = json.loads(to_text(done.stdout[start:]))["tests"]
    if not tests:
        raise Error("ctest has no tests here; give the build's folder")
    for test in tests:
        properties = {each["name"]: each["value"] for each in test.get("properties", ())}
        if properties.get("DISABLED"):
            continue
        if "command" not in test:
            raise Error(f"the test {test['name']} is not built")
        folder = properties.get("WORKING_DIRECTORY", command.folder)
        variables = tuple(properties.get("ENVIRONMENT", ()))
        fails = bool(properties.get("WILL_FAIL") or properties.get("PASS_REGULAR_EXPRESSION"))
        yield Command(tuple(test["command"]), folder, test["name"], variables, fails)


def _listing(command: Command, runner: Runner, *words: str) -> str:
    return to_text(runner.output_of(command.adding(*words)).stdout)


def _of_googletest(command: Command, runner: Runner) -> Iterator[Command]:
    suite = ""
    runs_disabled = "--gtest_also_run_disabled_tests" in command.words
    for line in _listing(command, runner, "--gtest_list_tests").splitlines():
        if found := re.fullmatch(r"(\S+\.)(?:  #.*)?", line):
            suite = found[1]
        elif suite and (found := re.fullmatch(r"  (\S+)(?:  #.*)?", line)):
            name = suite + found[1]
            if runs_disabled or not re.search(r"(?:^|[./])DISABLED_", name):
                yield command.adding(f"--gtest_filter={name}", name=name)


def _of_catch(command: Command, runner: Runner) -> Iterator[Command]:
    """Version 3 lists in XML. Version 2 lists names alone, and quotes one that starts with `#`."""
    listed = _listing(command, runner, "--list-tests", "--reporter", "xml")
    try:
        root = ElementTree.fromstring(listed[listed.index("<?xml") :])
        names = [each.text or "" for each in root.iterfind("TestCase/Name")]
    except (ValueError, ElementTree.ParseError):
        lines = _listing(command, runner, "--list-test-names-only").splitlines()
        names = [line[1:-1] if line.startswith('"#') else line for line in lines if line]
    for name in names:
        yield command.adding(re.sub(r'^[-~]|[\\,\[\]"*]', r"\\\g<0>", name), name=name)


def _of_doctest(command: Command, runner: Runner) -> Iterator[Command]:
    """Names may repeat, so each is picked by its number among those that pass the filters."""
    listed = re.split(r"(?m)^={20,}\n", _listing(command, runner, "--dt-list-test-cases"))
    for number, name in enumerate(listed[1].splitlines() if listed[2:] else (), 1):
        yield command.adding(f"--dt-first={number}", f"--dt-last={number}", name=name)


_LISTERS = {"GoogleTest": _of_googletest, "Catch2": _of_catch, "doctest": _of_doctest}
