#!/usr/bin/env python3
"""Times hyla.linalg beside the bare C call, torch.linalg and cupy.linalg, and what accelerate() costs a small call."""

import argparse
import ctypes
import statistics
import time
import timeit
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np

import hyla
from hyla._native import library

Array = Any
normal = np.random.default_rng(3).standard_normal


def milliseconds(call: Callable[[], object], runs: int, prepare: Callable[[], object] = lambda: None) -> float:
    """The median, after a run that is not timed."""
    times = []
    for _ in range(runs + 1):
        prepare()
        start = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - start)
        del result
    return 1e3 * statistics.median(times[1:])


def positive(n: int) -> Array:
    a = normal((n, n))
    return a + a.T + (4 * n**0.5 + 8) * np.eye(n)


def against_c(n: int) -> None:
    a, b = positive(n), normal(n)
    work, vector, pivots = a.copy(), b.copy(), np.empty(n, np.intc)
    matrix, values, rows = (ctypes.c_void_p(each.ctypes.data) for each in (work, vector, pivots))
    by_columns, core = 102, library()
    pairs = {
        "solve": (
            partial(hyla.linalg.solve, a, b),
            partial(core.hyla_dgesv, by_columns, n, 1, matrix, n, rows, values, n),
        ),
        "cholesky": (partial(hyla.linalg.cholesky, a), partial(core.hyla_dpotrf, by_columns, ord("L"), n, matrix, n)),
        "eigh": (
            partial(hyla.linalg.eigh, a),
            partial(core.hyla_dsyevd, by_columns, ord("V"), ord("L"), n, matrix, n, values),
        ),
    }
    print(f"\nNumPy's arrays, n = {n}, ms{'C':>10}{'Python':>10}")
    for name, (in_python, in_c) in pairs.items():
        print(f"{name:29}{milliseconds(in_c, 7, partial(np.copyto, work, a)):10.1f}{milliseconds(in_python, 7):10.1f}")


def against_library(name: str, orders: list[int], dtype: str) -> None:
    xp = import_module(name)
    give = partial(xp.asarray, device="cuda") if name == "torch" else xp.asarray
    wait = (xp.cuda if name == "torch" else xp.cuda.Device()).synchronize
    print(f"\n{name} {xp.__version__}, {dtype}: its ms / Hyla's\n{'n':14}" + "".join(f"{n:>26}" for n in orders))
    cells: dict[str, list[tuple[float, float]]] = {}
    for n in orders:
        a, general, b = (give(each.astype(dtype)) for each in (positive(n), normal((n, n)), normal((n, 1))))
        tall = general[:, : n // 2]
        problems = {
            "solve": (general, b),
            "cholesky": (a,),
            "qr": (general,),
            "lstsq": (tall, b),
            "eigh": (a,),
            "svd": (general,),
        }
        for function, arguments in problems.items():
            # PyTorch's lstsq finds neither the rank nor the singular values.
            options = {"driver": "gels"} if (name, function) == ("torch", "lstsq") else {}
            calls = [partial(getattr(each.linalg, function), *arguments, **options) for each in (xp, hyla)]
            times = [synchronized_milliseconds(call, wait) for call in calls]
            cells.setdefault(function, []).append((times[0], times[1]))
    for function, row in cells.items():
        print(f"{function:14}" + "".join(f"{theirs:10.2f} /{own:7.2f}{theirs / own:6.1f}x" for theirs, own in row))
    mean = statistics.geometric_mean(theirs / own for row in cells.values() for theirs, own in row)
    print(f"geometric mean {mean:.2f}x", flush=True)


def synchronized_milliseconds(call: Callable[[], object], wait: Callable[[], None]) -> float:
    def finished() -> None:
        call()
        wait()

    once = milliseconds(finished, 1)
    return once if once > 100 else milliseconds(finished, 15)


def stacks() -> None:
    """Around the sizes from which a stack goes to the GPU, where Hyla has least to gain."""
    sizes = [
        (2, 3000),
        (2, 15000),
        (3, 15000),
        (8, 400),
        (8, 8000),
        (16, 1700),
        (32, 16),
        (32, 230),
        (64, 30),
        (100, 64),
    ]
    print("\nStacks on the host: NumPy's time over Hyla's\n" + " " * 10 + "".join(f"{f'{k}x{n}':>9}" for n, k in sizes))
    for name in ("solve", "inv", "det", "cholesky", "qr", "eigh", "eigvalsh", "svd", "pinv"):
        ratios = []
        for n, count in sizes:
            a = np.stack([positive(n) for _ in range(count)])
            given = (a, a[..., :1]) if name == "solve" else (a,)
            theirs, own = (milliseconds(partial(getattr(each.linalg, name), *given), 9) for each in (np, hyla))
            ratios.append(theirs / own)
        print(f"{name:10}" + "".join(f"{ratio:9.2f}" for ratio in ratios))


def small_calls() -> None:
    a, b = positive(4), normal(4)

    def microseconds() -> float:
        return min(timeit.repeat(lambda: np.linalg.solve(a, b), number=2000, repeat=15)) / 2000 * 1e6

    alone = microseconds()
    with hyla.accelerate():
        print(f"\nA 4 x 4 solve takes {alone:.2f} us alone, and {microseconds():.2f} us under accelerate().")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, nargs="+", default=[1024, 2048, 4096, 8192])
    parser.add_argument("--dtype", default="float64")
    parser.add_argument("--libraries", nargs="*", default=["torch", "cupy"], choices=["torch", "cupy"])
    options = parser.parse_args()
    small_calls()
    against_c(4000)
    stacks()
    for name in options.libraries:
        against_library(name, options.orders, options.dtype)


if __name__ == "__main__":
    main()
