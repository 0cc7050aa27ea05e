"""Time a stepper on a function of 400 blocks in Chromium.

    python benchmarks/stepper.py [FILE]

With a file, the function is its largest with an invoke. Exits with 1 if a target is missed.
"""

from __future__ import annotations

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, ViewportSize, sync_playwright

import ehlab
from ehlab.ir import Function
from ehlab.passes import PassResult
from ehlab.widgets import PassStepper

TARGETS_MS = {"first paint": 2000, "step": 50}
WINDOW: ViewportSize = {"width": 1000, "height": 900}
RUNS = 3

# Paint follows the animation-frame callbacks, and a task posted from one follows the paint.
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
FIRST_PAINT = f"""async () => {{
  while (!document.querySelector(".eh-block")) await {PAINTED};
  await {PAINTED};
  return performance.now();
}}"""
STEPS = f"""async (count) => {{
  const stepper = document.querySelector(".eh-stepper");
  const times = [];
  for (let step = 0; step < count; step++) {{
    const start = performance.now();
    stepper.dispatchEvent(new KeyboardEvent("keydown", {{ key: "ArrowRight" }}));
    await {PAINTED};
    times.push(performance.now() - start);
  }}
  if (stepper.dataset.step != count) throw new Error("the stepper did not step");
  return times;
}}"""


class Times(NamedTuple):
    wall: float
    cpu: float


def generated(calls: int = 133) -> Function:
    """Nested scopes, each with a call, a pad and a cleanup: three blocks to a call."""
    lines = ["define i32 @f(i32 %v0) personality ptr @__gxx_personality_sj0 {"]
    for n in range(calls):
        lines += [
            f"call{n}:",
            f"%v{n + 1} = invoke i32 @make(i32 %v{n}) to label %call{n + 1} unwind label %pad{n}",
            f"pad{n}:\nlandingpad {{ ptr, i32 }} cleanup\nbr label %cleanup{n}",
            f"cleanup{n}:\ncall void @drop(i32 %v{n})",
            f"br label %cleanup{n - 1}" if n else "ret i32 0",
        ]
    lines += [f"call{calls}:\nret i32 %v{calls}\n}}", "declare i32 @__gxx_personality_sj0(...)"]
    lines += ["declare i32 @make(i32)", "declare void @drop(i32) nounwind"]
    return ehlab.parse("\n".join(['target triple = "armv7-apple-ios9"', *lines]))["f"]


def largest(path: str) -> Function:
    candidates = (function for function in ehlab.load(path) if function.contains("invoke"))
    return max(candidates, key=lambda function: len(function.blocks))


def measure(browser: Browser, result: PassResult, function: Function) -> dict[str, Times]:
    wall, cpu = time.perf_counter(), time.process_time()
    stepper = PassStepper(result, function, crosscheck=False)
    build = Times(1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu))
    with tempfile.TemporaryDirectory() as folder, browser.new_page(viewport=WINDOW) as page:
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")

        def renderer_cpu() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * float(next(m["value"] for m in metrics if m["name"] == "ProcessTime"))

        stepper.save(Path(folder, "stepper.html"))
        page.goto(Path(folder, "stepper.html").as_uri())
        paint = Times(page.evaluate(FIRST_PAINT), renderer_cpu())
        steps = page.evaluate(STEPS, min(stepper.last_step, 100))
        step = Times(statistics.median(steps), (renderer_cpu() - paint.cpu) / len(steps))
    first = Times(build.wall + paint.wall, build.cpu + paint.cpu)
    return {"build in Python": build, "load and paint": paint, "first paint": first, "step": step}


def main() -> int:
    function = largest(sys.argv[1]) if sys.argv[1:] else generated()
    result = ehlab.run(function.module, "sjlj-eh-prepare", functions=[function])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        runs = [measure(browser, result, function) for _ in range(RUNS)]
    print(
        f"{len(function.blocks)} blocks, {len(result.trace)} steps; medians of {RUNS} runs, in ms"
    )
    print(f"{'':16}{'wall':>7}{'CPU':>7}{'target':>8}")
    missed = False
    for name in runs[0]:
        wall, cpu = map(statistics.median, zip(*(run[name] for run in runs), strict=True))
        print(f"{name:16}{wall:7.0f}{cpu:7.0f}{TARGETS_MS.get(name, ''):>8}")
        missed |= wall > TARGETS_MS.get(name, wall)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
