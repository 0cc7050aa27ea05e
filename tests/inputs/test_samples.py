import subprocess
import sys

import pytest

import ehlab
from tests.support import ROOT


def test_the_catalog_describes_what_loads():
    catalog = ehlab.samples.catalog()
    assert catalog[catalog.language != "IR"].program.nunique() >= 20
    for row in catalog.itertuples():
        module = ehlab.samples.load(row.name)
        assert (module.triple, len(module.functions)) == (row.triple, row.functions)
        assert module.origin.verified == row.valid
        assert bool(module.origin.source) == (row.language != "IR")


def test_a_program_has_a_default_target():
    assert ehlab.samples.load("nested-try").name == "nested-try.win64"
    assert ehlab.samples.load("nested-try", "win32").triple.startswith("i686")


@pytest.mark.needs("clang", "opt")
def test_the_script_rebuilds_the_committed_ir():
    command = [sys.executable, ROOT / "datasets" / "build.py", "--check"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
