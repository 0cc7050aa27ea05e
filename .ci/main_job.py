"""What a new user does first, with no compiler installed. CI runs it on Windows' Python."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import ehlab
from ehlab.inputs.discovery import discover
from ehlab.inputs.loading import split_flags

assert sys.platform == "win32"
folder = Path(tempfile.mkdtemp(prefix="o'brien é "))

survives = ehlab.samples.load("arc-survivors")["survives"]
assert ehlab.arc.explain(survives).outcome.tolist() == ["kept"]
ehlab.widgets.ArcStepper(survives, crosscheck=False).save(folder / "arc.html")

f = ehlab.samples.load("nested-try")["f"]
table = ehlab.on_throw(f, at="step(3)", type="Derived")
assert table.what.tolist() == ["step(3)", "~C", "~B", "catch (Base &)"]
assert ehlab.crosscheck(f, "wineh-states").verdict.tolist() == ["agrees"]

module = ehlab.samples.load("scoped-lock.ios")
assert len(ehlab.sjlj.measure([module], policies=["selective"])) > 0
assert ehlab.validate(module, ehlab.run(module, "sjlj-eh-prepare", policy="selective").module).ok

log = ehlab.Log()
log.add(ehlab.sjlj.spills(module["withdraw"]), module)
log.save(folder / "log.parquet")
assert len(ehlab.Log.open(folder / "log.parquet").entries) == 1

assert split_flags(r'-IC:\include "-IC:\Program Files"') == (r"-IC:\include", r"-IC:\Program Files")
entry = {"directory": str(folder), "file": "a.cpp", "command": r"cl.exe /nologo /I..\inc /c a.cpp"}
(folder / "compile_commands.json").write_text(json.dumps([entry]))
assert discover(folder / "compile_commands.json").inputs[0].flags[1:3] == ("/nologo", r"/I..\inc")

sample = ehlab.samples.path("nested-try", "win64")
for words in (["check", sample], ["report", sample, "-o", folder / "report.html"]):
    subprocess.run([sys.executable, "-m", "ehlab", *words], check=True)
assert "nested-try" in (folder / "report.html").read_text("utf-8")
print("The main job ran on Windows.")
