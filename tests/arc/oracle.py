"""Compare a pass with opt's. For a long run: python -m tests.arc.oracle FIRST LAST [THEME...]"""

import difflib
import re
import subprocess
import sys

import ehlab
from tests.arc.programs import THEMES, random_module
from tests.support import opt

PASSES = ("objc-arc", "objc-arc-expand", "objc-arc-contract")


def bodies(text):
    """Each function as LLVM prints it, less local names, comments and metadata numbers."""
    printed = opt(text, "-passes=instnamer")
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", printed, re.M))

    def anonymous(body):
        names = {}
        body = re.sub(r"^([-\w.]+):.*", r"%\1:", body, flags=re.M)
        body = re.sub(r"%[-\w.]+", lambda m: f"%{names.setdefault(m[0], len(names))}", body)
        return re.sub(r"!\d+", "!N", re.sub(r"#\d+", lambda m: groups[m[0]], body))

    found = re.finditer(r"^define [^@\n]*@(\S+?)\(.*?^}", printed, re.M | re.S)
    return {match[1]: anonymous(match[0]) for match in found}


def differences(text, result, *flags):
    """A diff for each function on which `result` is not what opt makes of `text`."""
    theirs = bodies(opt(text, f"-passes={result.name}", *flags))
    ours = bodies(str(result.module))
    return {
        name: "\n".join(
            difflib.unified_diff(body.split("\n"), ours[name].split("\n"), "opt", "ehlab")
        )
        for name, body in theirs.items()
        if ours[name] != body
    }


def main(first, last, *themes):
    failures, seeds = 0, range(int(first), int(last) + 1)
    for seed in seeds:
        text = opt(random_module(seed, 100, themes or tuple(THEMES)))
        for name in PASSES:
            result = ehlab.run(ehlab.parse(text), name, record=False)
            try:
                found = differences(text, result)
            except subprocess.CalledProcessError as error:
                found = {"opt fails": error.stderr[:700]}
            for function, diff in found.items():
                failures += 1
                print(f"seed {seed}, {name}, {function}:\n{diff}")
    print(f"{failures} differences in {100 * len(seeds)} functions")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
