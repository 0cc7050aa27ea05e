"""Findings as SARIF 2.1.0, which code hosts and editors show beside the source."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import ehlab
from ehlab.results.finding import Finding, Stop, fingerprints, relative_name, source_file
from ehlab.results.rules import rule_of
from ehlab.support.text import readable

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_ROOT = "SRCROOT"

Json = dict[str, Any]

_NEW: Json = {"baselineState": "new", "suppressions": []}
_KNOWN: Json = {
    "baselineState": "unchanged",
    "suppressions": [{"kind": "external", "justification": "It is in the baseline."}],
}


def sarif_text(
    new: Sequence[Finding],
    known: Sequence[Finding] | None,
    errors: Iterable[str],
    notes: Iterable[str],
    is_complete: bool,
) -> str:
    """`known` are those that a baseline accepts, and None where there is no baseline.

    Files under the working directory are relative to it, as code hosts need them to be.
    """
    findings = [*(known or ()), *new]  # so that a new twin takes no known one's fingerprint
    states = [_KNOWN] * len(known or ()) + [{} if known is None else _NEW] * len(new)
    writer = _Writer(Path.cwd())
    rules = list(dict.fromkeys(finding.rule for finding in findings))
    notifications = [
        *({"level": "error", "message": _message(text)} for text in errors),
        *({"level": "note", "message": _message(text)} for text in notes),
    ]
    driver = {"name": "ehlab", "version": ehlab.__version__, "rules": [*map(_rule, rules)]}
    prints = fingerprints(findings, writer.root)
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "originalUriBaseIds": {_ROOT: {"uri": writer.root.as_uri().rstrip("/") + "/"}},
        "invocations": [
            {"executionSuccessful": is_complete, "toolExecutionNotifications": notifications}
        ],
        "results": [
            writer.result(finding)
            | {"ruleIndex": rules.index(finding.rule), "partialFingerprints": {"ehlab/v1": digest}}
            | state
            for finding, digest, state in zip(findings, prints, states, strict=True)
        ],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _rule(name: str) -> Json:
    rule = rule_of(name)
    return {
        "id": name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": rule.description},
        "help": {"text": rule.help, "markdown": rule.help},
        "defaultConfiguration": {"level": rule.level},
    }


def _message(text: str) -> Json:
    """Square brackets would start a link."""
    return {"text": readable(text).replace("[", r"\[").replace("]", r"\]")}


class _Writer:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._read = cache(source_file)

    def result(self, finding: Finding) -> Json:
        location = self._location(finding.file, finding.line, finding.column)
        if finding.function:
            names = {"decoratedName": finding.function, "fullyQualifiedName": finding.name}
            location["logicalLocations"] = [{key: name for key, name in names.items() if name}]
        result: Json = {
            "ruleId": finding.rule,
            "level": finding.level,
            "message": _message(finding.message),
            "locations": [location],
        }
        if stops := [{"location": self._stop(stop)} for stop in finding.path]:
            result["codeFlows"] = [{"threadFlows": [{"locations": stops}]}]
        if throws := [self._stop(stop) | {"id": n} for n, stop in enumerate(finding.throws, 1)]:
            result["relatedLocations"] = throws
        return result

    def _stop(self, stop: Stop) -> Json:
        return self._location(stop.file, stop.line) | {"message": _message(stop.sentence)}

    def _location(self, file: str, line: int | None, column: int = 0) -> Json:
        if not file:
            return {}
        name = relative_name(file, self.root)
        artifact = {"uri": quote(os.fsencode(name)), "uriBaseId": _ROOT}
        physical = {
            "artifactLocation": {"uri": Path(name).as_uri()} if os.path.isabs(name) else artifact
        }
        region = {"region": self._region(file, line, column)} if line else {}
        return {"physicalLocation": physical | region}

    def _region(self, file: str, line: int, column: int) -> Json:
        """The token at the column; or with no column, all that is written on the line."""
        region, source = {"startLine": line, "endLine": line}, self._read(file)
        if source is None or not (text := source.line(line)).strip():
            return region
        if column:
            start, end = source.character_column(line, column), source.token_end(line, column)
        else:
            start, end = len(text) - len(text.lstrip()) + 1, len(text.rstrip()) + 1
        return region | {"startColumn": start, "endColumn": end}
