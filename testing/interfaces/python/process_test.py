"""Threads, forks, signals, memory, and a machine that cannot do the work."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import ON_GPU, expect_solves, random, run_python

from hyla import linalg
from hyla._native import OutOfMemory
from hyla._session import NumPySession


def test_threads_get_their_own_answers(kind):
    def solve(seed):
        a, b = random((150, 150), seed=seed), random((150, 2), seed=seed)
        expect_solves(a, kind.call(linalg.solve, a, b), b)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(solve, range(24)))


def test_the_gil_is_released():
    a, ticks, done = random((3000 if ON_GPU else 500,) * 2), [], threading.Event()

    def tick():
        while not done.wait(0.002):
            ticks.append(time.perf_counter())

    ticker = threading.Thread(target=tick)
    ticker.start()
    start = time.perf_counter()
    linalg.eigvals(a)
    end = time.perf_counter()
    done.set()
    ticker.join()
    assert any(abs(each - (start + end) / 2) < (end - start) / 4 for each in ticks)


def test_a_forked_child_answers():
    run_python(
        code="""
        import multiprocessing, numpy as np, hyla
        a = 2 * np.eye(500)
        hyla.accelerate()
        np.linalg.inv(a)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            for function in (np.linalg.inv, hyla.linalg.inv):
                assert all(np.array_equal(x, a / 4) for x in pool.map(function, [a] * 3))
        """,
        HYLA_BACKEND="auto" if ON_GPU else "host",
    )


@pytest.mark.parametrize("call", ["eigvals(a)", "schur(a, sort='lhp')"])
def test_ctrl_c_is_heard_and_later_calls_work(call):
    run_python(
        code=f"""
        import os, signal, threading, numpy as np, hyla
        a = np.random.default_rng(0).random(({3000 if ON_GPU else 600},) * 2) - 0.5
        hyla.linalg.schur(a[:200, :200])
        threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
        try:
            hyla.linalg.{call}
        except KeyboardInterrupt:
            assert hyla.linalg.det(np.eye(3)) == 1
        else:
            raise SystemExit("not heard")
        """
    )


def test_a_call_holds_no_memory_afterwards():
    """Under the limit, the calls would fail if any of them, sound or failing, kept its arrays."""
    done = run_python(
        code="""
        import numpy as np, hyla
        for _ in range(60):
            hyla.linalg.cholesky(np.eye(500))
            try:
                hyla.linalg.cholesky(-np.eye(500))
            except np.linalg.LinAlgError:
                pass
        """,
        HYLA_MEMORY_LIMIT="80M",
        HYLA_LOG="1",
    )
    assert done.stderr.count("(from Python)") == 60 and "limit" not in done.stderr.lower()


@pytest.mark.parametrize(
    ("variables", "why"),
    [
        ({"HYLA_BACKEND": "auto", "CUDA_VISIBLE_DEVICES": "-1"}, "no GPU"),
        ({"HYLA_BACKEND": "auto" if ON_GPU else "host", "HYLA_MEMORY_LIMIT": "1M"}, "limit"),
        ({"HYLA_BACKEND": "lapack"}, "HYLA_BACKEND=lapack"),
    ],
)
def test_the_cpu_answers_and_the_log_says_why(variables, why):
    code = "import numpy as np, hyla; assert hyla.linalg.inv(2 * np.eye(500))[0, 0] == 0.5"
    line = run_python(code=code, HYLA_LOG="1", **variables).stderr.splitlines()[-1]
    assert line.startswith("numpy.inv m=500 n=500 on lapack") and why.lower() in line.lower()


@pytest.mark.skipif(not ON_GPU, reason="needs a GPU")
def test_without_cublas_the_cpu_answers_for_arrays_on_the_gpu_too(tmp_path):
    for version in (12, 13):
        (tmp_path / f"libcublas.so.{version}").write_text("no library")
    code = """
        import sys, hyla, numpy
        sys.modules["nvidia"] = None
        assert hyla.linalg.inv(2 * numpy.eye(500))[0, 0] == 0.5
        del sys.modules["nvidia"]
        import cupy
        assert hyla.linalg.inv(cupy.array([[2.0]])).get() == 0.5
        """
    path = f"{tmp_path}:{os.getenv('LD_LIBRARY_PATH', '')}"
    done = run_python(code=code, HYLA_BACKEND="auto", HYLA_LOG="1", LD_LIBRARY_PATH=path, HYLA_LIBRARY_PATH=None)
    assert "on lapack (no GPU: cuBLAS cannot be loaded" in done.stderr and "RuntimeWarning" in done.stderr


def test_a_failure_after_an_overwrite_is_not_hidden(monkeypatch):
    download = NumPySession.download

    def fail_afterwards(session, x, host, is_callers=False):
        download(session, x, host, is_callers)
        if is_callers:
            raise OutOfMemory("injected")

    monkeypatch.setattr(NumPySession, "download", fail_afterwards)
    a = np.asfortranarray(random((5, 5)))
    with pytest.raises(RuntimeError, match="overwritten an array: injected"):
        linalg.lu_factor(a, overwrite_a=True)
    assert np.isnan(a).all()


@pytest.mark.parametrize(
    ("variables", "message"),
    [({"HYLA_BACKEND": "cuda", "CUDA_VISIBLE_DEVICES": "-1"}, "no GPU"), ({"HYLA_TUNING": "no_such=1"}, "no_such")],
)
def test_settings_that_cannot_be_met_are_errors(variables, message):
    code = "import numpy as np, hyla; hyla.linalg.inv(np.eye(500))"
    assert message in run_python(code=code, status=1, **variables).stderr
