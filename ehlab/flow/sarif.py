"""Findings as SARIF 2.1.0, which code hosts and editors show beside the source."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ehlab.flow.findings import CHECKS, Finding

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_ROOT = "SRCROOT"


def sarif_text(
    findings: Sequence[Finding], errors: Sequence[tuple[str, str]], notes: Sequence[str]
) -> str:
    """Files under the working directory are relative to it, as code hosts need them to be."""
    rules = [{"id": name, "shortDescription": {"text": c.summary}} for name, c in CHECKS.items()]
    notifications = [
        *({"level": "error", "message": {"text": message}} for _, message in errors),
        *({"level": "note", "message": {"text": note}} for note in notes),
    ]
    run = {
        "tool": {"driver": {"name": "ehlab flow", "version": version("ehlab"), "rules": rules}},
        "originalUriBaseIds": {_ROOT: {"uri": Path.cwd().as_uri().rstrip("/") + "/"}},
        "invocations": [
            {"executionSuccessful": not errors, "toolExecutionNotifications": notifications}
        ],
        "results": [_result(finding) for finding in findings],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _result(finding: Finding) -> dict[str, Any]:
    location = _location(finding.file, finding.line, finding.column)
    identity = f"{finding.check} {finding.function} {finding.type or finding.message}"
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:32]
    result = {
        "ruleId": finding.check,
        "level": finding.level,
        "message": {"text": _plain(finding.message)},
        "locations": [{**location, "logicalLocations": [{"decoratedName": finding.function}]}],
        "partialFingerprints": {"ehlabFlow/v1": digest},  # it outlasts a change of line numbers
    }
    steps = finding._path(False).steps if finding._path else []
    if stops := [
        {
            "location": {
                **_location(step.file, step.line),
                "message": {"text": _plain(step._sentence)},
            }
        }
        for step in steps
        if step.action != "leave"
    ]:
        result["codeFlows"] = [{"threadFlows": [{"locations": stops}]}]
    return result


def _plain(message: str) -> str:
    """Square brackets would start a link."""
    return message.replace("[", r"\[").replace("]", r"\]")


def _location(file: str, line: int | None, column: int = 0) -> dict[str, Any]:
    path = Path(os.path.abspath(file))
    if path.is_relative_to(Path.cwd()):
        relative = os.fsencode(path.relative_to(Path.cwd()).as_posix())
        artifact = {"uri": quote(relative), "uriBaseId": _ROOT}
    else:
        artifact = {"uri": path.as_uri()}
    physical: dict[str, Any] = {"artifactLocation": artifact}
    if line:
        physical["region"] = {"startLine": line, **({"startColumn": column} if column else {})}
    return {"physicalLocation": physical}
