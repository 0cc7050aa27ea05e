"""Build the steppers that a study's overview asks for."""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.report._corpus import Corpus
from ehlab.results.html import captioned, part_html
from ehlab.results.views import Sentence, Steppers
from ehlab.support.errors import describe
from ehlab.widgets.overviews import stepper_for
from ehlab.widgets.transcript import transcript

_TEACHING_SAMPLES = ("arc-survivors.macos", "nested-try.win64", "scoped-lock.ios")


def steppers_html(corpus: Corpus, study: str, wanted: Steppers, most: int) -> Iterator[str]:
    """Each on the IR that the study had, and with a transcript for paper."""
    requests = list(wanted.requests)
    if corpus.is_samples:  # a small one comes first
        small = next((n for n, r in enumerate(requests) if r.module in _TEACHING_SAMPLES), 0)
        requests[: small + 1] = [*requests[small : small + 1], *requests[:small]]
    for module, function, options, label in requests[:most]:
        label = corpus.labels.of_functions([module], [function])[0] if function else label
        try:
            subject = corpus.survey.load(module, study)[function] if function else None
            stepper = stepper_for(wanted.kind, subject, options)
            html = stepper.placeholder() + transcript(stepper.scene)
            stepper.close()
        except Exception as error:  # even a fault of ours must not cost the rest of the report
            html = part_html(Sentence(f"There is no stepper: {describe(error)}", "problem"), None)
        yield captioned(html, label)
