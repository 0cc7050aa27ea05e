"""Skip the tests whose tools are missing, and say which. In CI, a missing tool is a failure."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support import missing

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ.setdefault("MPLBACKEND", "Agg")


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    """The tests leave the user's cache alone."""
    os.environ["EHLAB_CACHE"] = os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        if absent := missing(*marker.args):
            stop = pytest.fail if os.environ.get("EHLAB_TEST_ALL") else pytest.skip
            stop(f"needs {', '.join(absent)}")


@pytest.fixture
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
