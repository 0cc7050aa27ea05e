"""The contract on private attributes catches a use from another package."""

import pytest


def test_only_a_use_from_another_package_is_reported(tmp_path):
    pytest.importorskip("importlinter")
    from tests.project.contracts import foreign_private_uses

    files = {
        "core/a.py": "class A:\n    _kept = 0\n    def f(self):\n        self._text = ''",
        "core/b.py": "a._text, a._kept",
        "front/c.py": "row._replace(), a.__dict__\na._text\na._kept = 1",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    found = [line.partition(".py")[2] for line in foreign_private_uses(tmp_path)]
    assert sorted(found) == [":2 uses _text", ":3 uses _kept"]
