#!/usr/bin/env python3
"""Everyday programs that know nothing of Hyla. Each line gives a name, the seconds of its main call, and `ok` if the
answer passed its check. compare.py runs them with and without Hyla.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import scipy.linalg as sla
from numpy import linalg as nla

Array = Any
# A program prepares its input and yields; computes and yields; then yields two arrays that must agree.
Program = Callable[[Callable[[int], int]], Iterator[Any]]
PROGRAMS: list[Program] = []
normal = np.random.default_rng(7).standard_normal


def program(function: Program) -> Program:
    PROGRAMS.append(function)
    return function


def covariance(n: int) -> Array:
    """That of a process whose memory fades."""
    return sla.toeplitz(0.9 ** np.arange(n)) + np.diag(np.linspace(0.1, 1, n))


@program
def boundary_elements(size: Callable[[int], int]) -> Iterator[Any]:
    a, b = normal((size(5000),) * 2), normal((size(5000), 8))
    yield
    x = nla.solve(a, b)
    yield
    yield a @ x[:, 0], b[:, 0]


@program
def implicit_time_steps(size: Callable[[int], int]) -> Iterator[Any]:
    n = size(3500)
    a, state = np.eye(n) + normal((n, n)) / (3 * n**0.5), normal((n, 200))
    yield
    factors, states = sla.lu_factor(a), [state]
    for _ in range(4):
        states.append(sla.lu_solve(factors, states[-1]))
    yield
    yield a @ states[4][:, 0], states[3][:, 0]


@program
def gaussian_likelihood(size: Callable[[int], int]) -> Iterator[Any]:
    c, y = covariance(size(6000)), normal(size(6000))
    yield
    weights = sla.cho_solve(sla.cho_factor(c, lower=True), y)
    yield
    yield c @ weights, y


@program
def precision_matrix(size: Callable[[int], int]) -> Iterator[Any]:
    c = covariance(size(3000))
    yield
    precision, logarithm = sla.inv(c), nla.slogdet(c)[1]
    yield
    yield c @ precision[0] * np.isfinite(logarithm), np.eye(1, len(c))[0]


@program
def single_precision_regression(size: Callable[[int], int]) -> Iterator[Any]:
    x, truth = normal((size(20000), size(1200))).astype(np.float32), normal(size(1200)).astype(np.float32)
    y = x @ truth
    yield
    fitted = sla.lstsq(x, y)[0]
    yield
    yield fitted, truth


@program
def orthonormal_basis(size: Callable[[int], int]) -> Iterator[Any]:
    a = normal((size(12000), size(1500)))
    yield
    q, r = sla.qr(a, mode="economic")
    yield
    yield q @ r[:, -1], a[:, -1]


@program
def low_rank_model(size: Callable[[int], int]) -> Iterator[Any]:
    a = normal((size(1800), size(4000)))
    yield
    u, s, vh = nla.svd(a, full_matrices=False)
    yield
    yield a @ vh[0], s[0] * u[:, 0]


@program
def condition_number(size: Callable[[int], int]) -> Iterator[Any]:
    n = size(3000)
    v = normal(n)
    a = (np.eye(n) - 2 / (v @ v) * np.outer(v, v)) * np.linspace(1, 50, n)
    yield
    ratio = nla.cond(a)
    yield
    yield ratio, 50.0


@program
def quantum_levels(size: Callable[[int], int]) -> Iterator[Any]:
    h = normal((size(2000),) * 2) + 1j * normal((size(2000),) * 2)
    h += h.conj().T
    yield
    energies, states = nla.eigh(h)
    yield
    yield h @ states[:, 0], energies[0] * states[:, 0]


@program
def vibration_modes(size: Callable[[int], int]) -> Iterator[Any]:
    n = size(3500)
    stiffness, mass = sla.toeplitz(1 / (1.0 + np.arange(n))), covariance(n)
    yield
    squares, modes = sla.eigh(stiffness, mass, subset_by_index=(0, 19))
    yield
    yield stiffness @ modes[:, 0], squares[0] * (mass @ modes[:, 0])


@program
def stability(size: Callable[[int], int]) -> Iterator[Any]:
    a = normal((size(1200),) * 2)
    yield
    rates, modes = sla.eig(a)
    yield
    yield a @ modes[:, 0], rates[0] * modes[:, 0]


@program
def stationary_covariance(size: Callable[[int], int]) -> Iterator[Any]:
    n = size(1200)
    a, noise = normal((n, n)) / n**0.5 - 2 * np.eye(n), covariance(n)
    yield
    x = sla.solve_sylvester(a, a.T, -noise)
    yield
    yield a @ x[:, 0] + x @ a[0], -noise[:, 0]


@program
def markov_chain(size: Callable[[int], int]) -> Iterator[Any]:
    rates = np.abs(normal((size(3000),) * 2)) / 100
    rates -= np.diag(rates.sum(axis=1))
    yield
    transitions = sla.expm(rates)
    yield
    yield transitions.sum(axis=1), np.ones(len(rates))


@program
def stress_tensors(size: Callable[[int], int]) -> Iterator[Any]:
    stresses = normal((1000 * size(1000), 3, 3))
    stresses += stresses.swapaxes(1, 2)
    yield
    principal, axes = nla.eigh(stresses)
    yield
    yield np.einsum("kij,kj->ki", stresses, axes[..., 0]), principal[:, :1] * axes[..., 0]


@program
def point_cloud_alignment(size: Callable[[int], int]) -> Iterator[Any]:
    moments = normal((300 * size(1000), 3, 3))
    yield
    u, s, vh = nla.svd(moments)
    yield
    yield np.einsum("kij,kj,kj->ki", u, s, vh[..., 0]), moments[..., 0]


@program
def rolling_covariances(size: Callable[[int], int]) -> Iterator[Any]:
    returns = normal((size(4000), 48, 60))
    covariances = np.einsum("kit,kjt->kij", returns, returns)
    yield
    variances = nla.eigh(covariances)[0]
    yield
    yield variances.sum(axis=1), np.einsum("kii->k", covariances)


@program
def kalman_filters(size: Callable[[int], int]) -> Iterator[Any]:
    innovations = normal((100 * size(1000), 12, 12)) + 8 * np.eye(12)
    yield
    inverses = nla.inv(innovations)
    yield
    yield np.einsum("kj,kj->k", innovations[:, 0], inverses[..., 0]), np.ones(len(inverses))


@program
def kernel_matrix(size: Callable[[int], int]) -> Iterator[Any]:
    x, y = normal((size(6000), size(3000))), normal((size(3000), size(5000)))
    yield
    similarities = x @ y
    yield
    yield similarities[:, 0], x @ y[:, 0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the sizes")
    scale = parser.parse_args().scale
    # The first large call starts CUDA, or the CPU's threads.
    warm = normal((1000, 1000))
    sla.solve(warm, nla.solve(warm @ warm, warm))
    wrong = 0
    for each in PROGRAMS:
        steps = each(lambda n: max(24, round(n * scale)))
        next(steps)
        start = time.perf_counter()
        next(steps)
        seconds = time.perf_counter() - start
        got, expected = next(steps)
        passed = nla.norm(np.ravel(got - expected)) <= np.finfo(got.dtype).eps ** 0.5 * nla.norm(np.ravel(expected))
        wrong += not passed
        print(f"{each.__name__:28} {seconds:9.4f} s {'ok' if passed else 'WRONG'}", flush=True)
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
