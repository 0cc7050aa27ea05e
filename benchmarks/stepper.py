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

from playwright.sync_api import Browser, sync_playwright

import ehlab
from ehlab.ir import Function
from ehlab.widgets import PassStepper, Stepper

FIRST_PAINT_MS = 2000
STEP_MS = 50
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


def in_browser(browser: Browser, stepper: Stepper) -> tuple[float, list[float]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "stepper.html")
        stepper.save(path)
        page = browser.new_page(viewport={"width": 1000, "height": 900})
        page.goto(path.as_uri())
        paint = page.evaluate(FIRST_PAINT)
        steps = page.evaluate(STEPS, min(stepper.last_step, 200))
        page.close()
    return paint, steps


def main() -> int:
    function = largest(sys.argv[1]) if sys.argv[1:] else generated()
    result = ehlab.run(function.module, "sjlj-eh-prepare", functions=[function.name])
    builds, paints, steps = [], [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(RUNS):
            start = time.perf_counter()
            stepper = PassStepper(result, function, crosscheck=False)
            builds.append(1000 * (time.perf_counter() - start))
            paint, times = in_browser(browser, stepper)
            paints.append(paint)
            steps += times
    build, paint = statistics.median(builds), statistics.median(paints)
    slow_step = statistics.quantiles(steps, n=20)[-1]
    print(f"{len(function.blocks)} blocks, {stepper.last_step} steps; medians of {RUNS} runs")
    print(f"build in Python  {build:6.0f} ms")
    print(f"load and paint   {paint:6.0f} ms")
    print(f"first paint      {build + paint:6.0f} ms  (target {FIRST_PAINT_MS})")
    print(f"step, median     {statistics.median(steps):6.0f} ms")
    print(f"step, 95th pct   {slow_step:6.0f} ms  (target {STEP_MS})")
    return int(build + paint > FIRST_PAINT_MS or slow_step > STEP_MS)


if __name__ == "__main__":
    sys.exit(main())
