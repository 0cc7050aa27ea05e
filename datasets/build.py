"""Rebuild the samples' IR from their sources, as manifest.toml describes.

Each file opens with `; key: value` comments, which are all that `ehlab.samples` reads. The output
holds no path, date or compiler version, so it does not depend on the machine.
"""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent
FORMAT = 1


class BuildError(Exception):
    """Something that the person who runs this script has to mend."""


@dataclass(frozen=True)
class Build:
    """One program, for one target."""

    source: Path
    target: str
    description: str
    study: str
    flags: str
    passes: str
    default: bool

    @property
    def output(self) -> Path:
        return self.source.with_suffix(f".{self.target}.ll")

    @property
    def header(self) -> str:
        fields = {
            "description": self.description,
            "study": self.study,
            "source": self.source.name,
            "flags": self.flags,
            "passes": self.passes,
            "default": "yes" if self.default else "",
        }
        return "".join(f"; {key}: {value}\n" for key, value in fields.items() if value)


def read_manifest() -> dict[str, Any]:
    manifest = tomllib.loads((FOLDER / "manifest.toml").read_text(encoding="utf-8"))
    if (found := manifest.get("format")) != FORMAT:
        raise BuildError(f"manifest.toml has format {found}, and this script reads {FORMAT}")
    return manifest


def builds_of(name: str, manifest: dict[str, Any]) -> Iterator[Build]:
    program = manifest["programs"][name]
    language = manifest["languages"][program["language"]]
    stage = manifest["stages"][program["stage"]]
    for key in program["targets"]:
        target = manifest["targets"][key]
        flags = [f"--target={target['triple']}"]
        flags += [part["flags"] for part in (target, language, stage, program) if "flags" in part]
        if key in program.get("lines", ()):
            flags.append("-gline-tables-only")
        yield Build(
            source=FOLDER / program["language"] / (name + language["suffix"]),
            target=key,
            description=program["description"],
            study=language.get("study", target["study"]),
            flags=" ".join(flags),
            passes=stage.get("passes", ""),
            default=key == program["targets"][0],
        )


def plan(manifest: dict[str, Any], programs: list[str]) -> list[Build]:
    try:
        return [b for name in programs or manifest["programs"] for b in builds_of(name, manifest)]
    except KeyError as missing:
        raise BuildError(f"manifest.toml has no {missing}") from None


def run(command: list[str], folder: Path = FOLDER, stdin: str = "") -> str:
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(f"{' '.join(command)} failed:\n{done.stderr}")
    return done.stdout


def find_tool(name: str, version: int) -> str:
    path = shutil.which(f"{name}-{version}") or shutil.which(name)
    if not path or f"version {version}." not in run([path, "--version"]):
        raise BuildError(f"the samples are built with {name} {version}, which is not on PATH")
    return path


def compile_build(build: Build, clang: list[str], opt: str) -> bytes:
    # clang runs beside the source, so that the IR knows it by its bare name.
    command = [*clang, *build.flags.split(), "-S", "-emit-llvm", "-o-", build.source.name]
    ir = run(command, build.source.parent)
    if build.passes:
        ir = run([opt, "-S", f"-passes={build.passes}"], stdin=ir)
    return (build.header + re.sub(r"\A; ModuleID = .*\n", "", ir)).encode()


def update(programs: list[str], *, write: bool) -> list[Path]:
    """The files that differ from what the manifest gives; with `write`, they are put right."""
    manifest = read_manifest()
    builds = plan(manifest, programs)
    clang = [find_tool("clang", manifest["llvm"])]
    clang += f"{manifest['flags']} {manifest['warnings']}".split()
    opt = find_tool("opt", manifest["llvm"])
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(lambda build: compile_build(build, clang, opt), builds)
        wanted = {build.output: ir for build, ir in zip(builds, compiled, strict=True)}
    stale = [path for path, ir in wanted.items() if not path.exists() or path.read_bytes() != ir]
    unlisted = [
        path
        for language in manifest["languages"]
        for path in sorted((FOLDER / language).glob("*.ll"))
        if path not in wanted and (not programs or path.name.partition(".")[0] in programs)
    ]
    if write:
        for path in stale:
            path.write_bytes(wanted[path])
        for path in unlisted:
            path.unlink()
    return stale + unlisted


def main() -> int:
    parser = argparse.ArgumentParser(description="Rebuild the samples' IR from their sources.")
    parser.add_argument("programs", nargs="*", help="the programs to build (default: all)")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if any differs")
    arguments = parser.parse_args()
    try:
        changed = update(arguments.programs, write=not arguments.check)
    except BuildError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for path in changed:
        verb = "out of date" if arguments.check else "wrote" if path.exists() else "removed"
        print(f"{verb}: {path.relative_to(FOLDER).as_posix()}")
    return 1 if arguments.check and changed else 0


if __name__ == "__main__":
    sys.exit(main())
