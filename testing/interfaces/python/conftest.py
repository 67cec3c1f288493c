import os

import pytest
from support import KINDS, Log

# Before libhyla and JAX read them.
os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
os.environ["JAX_ENABLE_X64"] = "1"


@pytest.fixture(scope="session", autouse=True)
def log_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("hyla") / "log"
    path.touch()
    os.environ["HYLA_LOG"] = str(path)
    return path


@pytest.fixture
def log(log_file):
    return Log(log_file)


@pytest.fixture(params=KINDS)
def kind(request, log):
    """An array library. Hyla itself must have answered every call of the test."""
    yield KINDS[request.param]()
    assert not [line for line in log.read() if " on lapack " in line and "no work for a GPU" not in line]


@pytest.fixture(params=[name for name in KINDS if name != "numpy"])
def foreign(request):
    return KINDS[request.param]()
