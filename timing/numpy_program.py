"""A NumPy program that knows nothing of Hyla. It prints the milliseconds of checked calls of solve and qr."""

import argparse
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
EPSILON = 2.0**-53


def timed(label: str, call: Callable[..., Any], *arguments: Array) -> Any:
    start = time.perf_counter()
    result = call(*arguments)
    print(f"{label}, ms\t{1e3 * (time.perf_counter() - start)}")
    return result


def check(error: Array, scale: float) -> None:
    ratio = np.linalg.norm(error, 1) / (scale * EPSILON)
    if not ratio < 30:
        raise SystemExit(f"The residual is {ratio}, and must be below 30.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("order", type=int)
    n = parser.parse_args().order
    random = np.random.default_rng(1)
    by_rows, b = random.uniform(-1, 1, (n, n)), random.uniform(-1, 1, n)
    timed(f"first solve, n = {n}", np.linalg.solve, by_rows, b)
    for layout, a in (("C order", by_rows), ("Fortran order", by_rows.T)):
        x = timed(f"solve, n = {n}, {layout}", np.linalg.solve, a, b)
        check(b - a @ x, n**0.5 * float(np.linalg.norm(a, 1) * np.linalg.norm(x, 1)))
        q, r = timed(f"qr, n = {n}, {layout}", np.linalg.qr, a)
        check(a @ b - q @ (r @ b), n * float(np.linalg.norm(a @ b, 1)))
        check(b - q.T @ (q @ b), n * float(np.linalg.norm(b, 1)))


if __name__ == "__main__":
    main()
