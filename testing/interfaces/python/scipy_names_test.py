"""The functions that hyla.linalg has from scipy.linalg, on every kind of array."""

import inspect

import numpy as np
import pytest
import scipy.linalg
from support import (
    KINDS,
    THRESHOLD,
    adjoint,
    each_dtype,
    expect_like,
    expect_rebuilds,
    expect_small,
    expect_solves,
    hermitian,
    positive,
    random,
    size,
    wide,
)

from hyla import linalg

each_triangle = pytest.mark.parametrize("lower", [False, True])


@pytest.mark.parametrize(
    "name",
    [
        "lu_factor",
        "lu_solve",
        "cho_factor",
        "cho_solve",
        "solve_triangular",
        "ldl",
        "schur",
        "solve_sylvester",
        "expm",
    ],
)
def test_has_scipys_signature(name):
    def parameters(module):
        return [(each.name, each.default) for each in inspect.signature(getattr(module, name)).parameters.values()]

    assert parameters(linalg) == parameters(scipy.linalg)


@each_dtype
def test_lu(kind, dtype):
    a, b = random((13, 13), dtype), random((13, 2), dtype)
    factors = kind.call(linalg.lu_factor, a)
    expect_like(factors, scipy.linalg.lu_factor(a), np.linalg.cond(a))
    for trans, operated in enumerate((a, a.T, adjoint(a))):
        expect_solves(operated, kind.call(linalg.lu_solve, factors, b, trans), b)
    expect_like(kind.call(linalg.lu_factor, a[:5]), scipy.linalg.lu_factor(a[:5]), 10)


@each_dtype
@each_triangle
@pytest.mark.parametrize("order", "CF")
def test_cholesky_and_triangles(kind, dtype, lower, order):
    a, b = np.asarray(positive((13, 13), dtype), order=order), random((13,), dtype)
    c, flag = kind.call(linalg.cho_factor, a, lower)
    expect_solves(a, kind.call(linalg.cho_solve, (np.asarray(c, order=order), bool(flag)), b), b)
    triangle = np.tril(a) if lower else np.triu(a)
    for trans, operated in zip("NTC", (triangle, triangle.T, adjoint(triangle)), strict=True):
        expect_solves(operated, kind.call(linalg.solve_triangular, a, b, trans, lower), b)
    np.fill_diagonal(triangle, 1)
    expect_solves(triangle, kind.call(linalg.solve_triangular, a, b, lower=lower, unit_diagonal=True), b)


@each_dtype
@each_triangle
@pytest.mark.parametrize("is_hermitian", [False, True])
def test_ldl(kind, dtype, lower, is_hermitian):
    a = random((23, 23), dtype)
    mirror = adjoint if is_hermitian else np.transpose
    a = (a + mirror(a)) * (1 - np.eye(23, dtype=dtype))
    lu, d, _ = result = kind.call(linalg.ldl, a, lower, is_hermitian)
    expect_rebuilds(a, lu, d, mirror(lu))
    assert np.diagonal(d, 1).any()
    expect_like(result, scipy.linalg.ldl(a, lower, is_hermitian), np.linalg.cond(a))


@each_dtype
@pytest.mark.parametrize("shape", [(9, 9), (12, 5), (5, 12)])
@pytest.mark.parametrize("mode", ["full", "economic", "r", "raw"])
def test_pivoted_qr(kind, dtype, shape, mode):
    a = random(shape, dtype)
    expected = scipy.linalg.qr(a, mode=mode, pivoting=True)
    expect_like(kind.call(linalg.qr, a, mode=mode, pivoting=True), expected, np.linalg.cond(a))


@each_dtype
@pytest.mark.parametrize("subset", [{}, {"subset_by_index": [2, 5]}, {"subset_by_value": (-np.inf, 0)}])
def test_generalized_and_subset_eigh(kind, dtype, subset):
    a, b = hermitian((14, 14), dtype), positive((14, 14), dtype)
    for given, matrix in (((a, None), np.eye(14)), ((a, b), b)):
        w, v = kind.call(linalg.eigh, *given, **subset)
        expect_like(w, scipy.linalg.eigh(*given, **subset)[0])
        expect_small(wide(a) @ v - matrix @ (v * w), size(a) * size(v), dtype, 14)
        expect_like(kind.call(linalg.eigh, *given, eigvals_only=True, lower=False, **subset), w)
    expect_like(kind.call(linalg.eigh, a, b, type=2, **subset)[0], scipy.linalg.eigh(a, b, type=2, **subset)[0])


@each_dtype
@pytest.mark.parametrize("output", ["real", "complex"])
def test_schur(kind, dtype, output):
    a = random((12, 12), dtype)
    t, z, count = kind.call(linalg.schur, a, output, sort="lhp")
    assert t.dtype == scipy.linalg.schur(a, output)[0].dtype and not np.tril(t, -2).any()
    expect_rebuilds(a, z, t, adjoint(z))
    assert (np.diagonal(t).real < 0).tolist() == [True] * count + [False] * (12 - count)
    assert len(kind.call(linalg.schur, a, output)) == 2


def test_schur_by_a_function(foreign):
    a = random((12, 12))
    real_values = np.count_nonzero(np.linalg.eigvals(a).imag == 0)
    assert foreign.call(linalg.schur, a, sort=lambda real, imaginary: imaginary == 0)[2] == real_values
    with pytest.raises(ZeroDivisionError):
        foreign.call(linalg.schur, a, sort=lambda real: 1 / 0)


@each_dtype
@pytest.mark.parametrize("scale", [1e-3, 0.05, 0.3, 0.7, 2, 20])
def test_expm_at_every_degree(kind, dtype, scale):
    """The exponential of a skew matrix is perfectly conditioned, and follows from an eigenproblem."""
    a = random((10, 10), dtype) * scale
    a = a - adjoint(a)
    w, v = np.linalg.eigh(1j * wide(a))
    result = kind.call(linalg.expm, a)
    assert result.dtype == dtype
    expect_small(result - (v * np.exp(-1j * w)) @ adjoint(v), max(1, size(a)), dtype, 10)


def test_expm_is_not_scaled_too_far(kind):
    a = np.array([[1, 1e8], [1e-30, -1]])
    exact = np.array([[np.e, 1e8 * np.sinh(1)], [1e-30 * np.sinh(1), 1 / np.e]])
    np.testing.assert_allclose(kind.call(linalg.expm, a), exact, rtol=THRESHOLD * np.finfo(float).eps)


def test_expm_of_extremes(foreign):
    assert np.isnan(foreign.call(linalg.expm, np.full((3, 3), np.inf))).all()
    expect_like(foreign.call(linalg.expm, np.zeros((3, 3), np.float32)), np.eye(3, dtype=np.float32))
    assert not foreign.call(linalg.expm, -1e20 * positive((3, 3), np.float32)).any()


@each_dtype
@pytest.mark.parametrize(("order", "shift"), [(11, 0), (11, 2), (270, 2)])
def test_sqrtm(kind, dtype, order, shift):
    a = random((order, order), dtype) / order**0.5 + shift * np.eye(order, dtype=dtype)
    root = kind.call(linalg.sqrtm, a)
    expect_small(wide(root) @ root - a, size(root) ** 2, dtype, order)
    expected = scipy.linalg.sqrtm(a)
    expect_like(root, expected if root.dtype.kind == "c" else expected.real, order * np.linalg.cond(a))
    assert (root.dtype.kind == "c") == (a.dtype.kind == "c" or shift == 0) or root.dtype == expected.dtype


@each_dtype
def test_sylvester(kind, dtype):
    a, b, q = random((9, 9), dtype), random((6, 6), dtype), random((9, 6), dtype)
    x = kind.call(linalg.solve_sylvester, a, b, q)
    assert x.dtype == dtype
    expect_small(wide(a) @ x + x @ wide(b) - q, (size(a) + size(b)) * size(x), dtype, 9)


def test_stacks_stay_on_the_device(foreign, log):
    a, b = positive((2, 3, 6, 6)), random((3, 6, 2))
    expect_solves(a, foreign.call(linalg.lu_solve, foreign.call(linalg.lu_factor, a), b), b)
    expect_solves(a, foreign.call(linalg.cho_solve, foreign.call(linalg.cho_factor, a), b), b)
    assert sum("_batch " in line for line in log.read()) == 3
    root = foreign.call(linalg.sqrtm, a)
    expect_rebuilds(a, root, root)
    lu, d, _ = foreign.call(linalg.ldl, a)
    expect_rebuilds(a, lu, d, lu.mT)
    q, r, order = foreign.call(linalg.qr, a, pivoting=True)
    expect_rebuilds(np.take_along_axis(a, order[..., None, :], -1), q, r)
    expect_like(foreign.call(linalg.eigh, a, a[0, 0], subset_by_index=[0, 1])[0][0, 0], np.ones(2), 10)


@pytest.mark.parametrize("name", KINDS)
def test_errors_and_warnings_are_scipys(name):
    call, ones = KINDS[name]().call, np.ones((4, 4))
    with pytest.warns(scipy.linalg.LinAlgWarning, match="Diagonal number 2"):
        call(linalg.lu_factor, ones)
    with pytest.raises(ValueError, match="infs or NaNs"):
        call(linalg.lu_factor, ones * np.nan)
    with pytest.raises(linalg.LinAlgError, match="diagonal 0"):
        call(linalg.solve_triangular, 0 * ones, ones)
    with pytest.raises(linalg.LinAlgError, match="order 2 of B"):
        call(linalg.eigh, ones, ones)
    with pytest.raises(ValueError, match="indices are not valid"):
        call(linalg.eigh, ones, subset_by_index=[2, 4])


def test_pivots_outside_the_matrix_are_refused(foreign):
    with pytest.raises(ValueError, match="from 0 to 2"):
        foreign.call(linalg.lu_solve, (np.eye(3), np.array([0, 7, 2])), np.ones(3))


def test_results_take_the_place_of_arrays_only_if_allowed():
    a, b = np.asfortranarray(random((8, 8))), random((8,))
    lu, x = a.copy(order="F"), b.copy()
    factors = linalg.lu_factor(lu, overwrite_a=True)
    assert factors[0] is lu and linalg.lu_solve(factors, x, overwrite_b=True) is x
    expect_solves(a, x, b)
