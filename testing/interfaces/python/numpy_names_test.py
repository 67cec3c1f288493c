"""The functions that hyla.linalg has from numpy.linalg, on every kind of array."""

import inspect

import numpy as np
import pytest
from support import (
    KINDS,
    adjoint,
    each_dtype,
    expect_like,
    expect_orthonormal,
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

each_stack = pytest.mark.parametrize("stack", [(), (2, 3)])
each_shape = pytest.mark.parametrize("shape", [(9, 9), (12, 5), (5, 12), (3, 2, 7, 4), (3, 4, 7)])


@pytest.mark.parametrize("name", [name for name in np.linalg.__all__ if name != "LinAlgError"])
def test_has_each_function_with_its_signature(name):
    own, numpys = getattr(linalg, name), getattr(np.linalg, name)
    assert own.__doc__ and name in linalg.__all__
    # The first two also take SciPy's arguments.
    parameters = inspect.signature(own).parameters
    for each in inspect.signature(numpys).parameters.values() if name not in ("eigh", "qr") else ():
        assert (parameters[each.name].kind, parameters[each.name].default) == (each.kind, each.default)


@each_dtype
@pytest.mark.parametrize(
    "shapes",
    [((20, 20), (20,)), ((20, 20), (20, 3)), ((2, 1, 6, 6), (3, 6, 2)), ((6, 6), (4, 6, 2)), ((4, 6, 6), (6,))],
)
def test_solve(kind, dtype, shapes):
    a, b = (random(shape, dtype) for shape in shapes)
    x = kind.call(linalg.solve, a, b)
    assert x.shape == np.linalg.solve(a, b).shape
    expect_solves(a, x, b)


@each_dtype
@each_stack
def test_inverse_and_determinant(kind, dtype, stack):
    a = random((*stack, 7, 7), dtype)
    expect_solves(a, kind.call(linalg.inv, a), np.eye(7, dtype=dtype))
    slack = np.linalg.cond(a).max()
    expect_like(kind.call(linalg.det, a), np.linalg.det(a), slack)
    expect_like(kind.call(linalg.slogdet, a), np.linalg.slogdet(a), slack)


def test_singular_determinant_is_zero(kind):
    a = np.stack([np.ones((3, 3)), np.eye(3)[::-1]])
    expect_like(kind.call(linalg.slogdet, a), np.linalg.slogdet(a))
    expect_like(kind.call(linalg.det, a), np.array([0.0, -1.0]))


@each_dtype
@each_stack
@pytest.mark.parametrize("order", "CF")
def test_cholesky_reads_one_triangle(kind, dtype, stack, order):
    a = positive((*stack, 11, 11), dtype)
    lower = kind.call(linalg.cholesky, np.asarray(np.tril(a), order=order))
    upper = kind.call(linalg.cholesky, np.asarray(np.triu(a), order=order), upper=True)
    expect_rebuilds(a, lower, adjoint(lower))
    expect_rebuilds(a, adjoint(upper), upper)
    assert not np.triu(lower, 1).any() and not np.tril(upper, -1).any()


@each_dtype
@each_shape
def test_qr(kind, dtype, shape):
    a = random(shape, dtype)
    for mode in ("reduced", "complete"):
        result = kind.call(linalg.qr, a, mode)
        expect_like(result, np.linalg.qr(a, mode), np.linalg.cond(a).max())
        expect_rebuilds(a, *result)
        expect_orthonormal(result.Q)
    for mode in ("r", "raw"):
        expect_like(kind.call(linalg.qr, a, mode=mode), np.linalg.qr(a, mode), np.linalg.cond(a).max())


@each_dtype
@each_shape
def test_svd(kind, dtype, shape):
    a, k = random(shape, dtype), min(shape[-2:])
    for full in (False, True):
        u, s, vh = result = kind.call(linalg.svd, a, full)
        expected = np.linalg.svd(a, full)
        assert type(result) is type(expected) and [x.shape for x in result] == [x.shape for x in expected]
        expect_rebuilds(a, u[..., :k] * s[..., None, :], vh[..., :k, :])
        expect_orthonormal(u)
        expect_orthonormal(adjoint(vh))
    expect_like(kind.call(linalg.svdvals, a), np.linalg.svdvals(a))
    expect_like(kind.call(linalg.pinv, a), np.linalg.pinv(a), np.linalg.cond(a).max())


@each_dtype
@each_stack
def test_hermitian_problems(kind, dtype, stack):
    a = hermitian((*stack, 10, 10), dtype)
    for uplo, triangle in (("L", np.tril(a)), ("U", np.triu(a))):
        w, v = kind.call(linalg.eigh, triangle, uplo)
        expect_rebuilds(a, v * w[..., None, :], adjoint(v))
        expect_orthonormal(v)
        expect_like(kind.call(linalg.eigvalsh, triangle, UPLO=uplo), np.linalg.eigvalsh(a))
    u, s, vh = kind.call(linalg.svd, a, hermitian=True)
    expect_rebuilds(a, u * s[..., None, :], vh)
    expect_like(s, np.linalg.svdvals(a))
    expect_like(kind.call(linalg.pinv, a, hermitian=True), np.linalg.pinv(a), np.linalg.cond(a).max())


@each_dtype
@each_stack
def test_eig(kind, dtype, stack):
    a = random((*stack, 9, 9), dtype)
    w, v = kind.call(linalg.eig, a)
    assert w.dtype == v.dtype == np.result_type(dtype, np.complex64)
    expect_small(wide(a) @ v - v * w[..., None, :], size(a), dtype, 9)
    expect_like(np.linalg.norm(v, axis=-2), np.ones(w.shape, w.real.dtype))
    expect_like(np.sort_complex(kind.call(linalg.eigvals, a)), np.sort_complex(w))


@each_dtype
@pytest.mark.parametrize("shapes", [((14, 6), (14,)), ((14, 6), (14, 3)), ((6, 14), (6, 2))])
def test_lstsq(kind, dtype, shapes):
    a, b = (random(shape, dtype) for shape in shapes)
    expected = np.linalg.lstsq(a, b)
    expect_like(kind.call(linalg.lstsq, a, b), expected, np.linalg.cond(a))
    expect_like(kind.call(linalg.lstsq, a, b, driver="gels"), (*expected[:3], expected[3][:0]), np.linalg.cond(a))


def test_rank_is_found(kind):
    a, b = random((12, 3)) @ random((3, 8)), random((12,))
    expect_like(kind.call(linalg.lstsq, a, b, 1e-10), np.linalg.lstsq(a, b, 1e-10), 10)
    stack, bounds = np.stack([a, a + 1e-3 * random(a.shape)]), np.array([1e-10, 1e-1])
    expect_like(kind.call(linalg.pinv, stack, bounds), np.linalg.pinv(stack, bounds), 10)
    for options, ranks in (({}, [3, 8]), ({"tol": 0.1}, [3, 3]), ({"rtol": bounds}, [3, 3])):
        assert kind.call(linalg.matrix_rank, stack, **options).tolist() == ranks


@each_dtype
@pytest.mark.parametrize(
    "shapes",
    [((7, 5), (5, 3)), ((7, 5), (5,)), ((2, 1, 4, 5), (3, 5, 6)), ((3, 4, 5), (5,)), ((2, 130, 140), (140, 150))],
)
def test_matmul(kind, dtype, shapes):
    a, b = (random(shape, dtype) for shape in shapes)
    expect_like(kind.call(linalg.matmul, a, b), a @ b)


def test_vectors_multiply(foreign):
    x, a = random((5,)), random((2, 5, 3))
    expect_like(foreign.call(linalg.matmul, x, a), x @ a)
    expect_like(foreign.call(linalg.matmul, x, x), x @ x)


def test_chains_and_powers(kind):
    chain = [random((4,)), random((4, 9), np.complex128), random((9, 2)), random((2, 7))]
    expect_like(kind.call(linalg.multi_dot, chain), np.linalg.multi_dot(chain))
    a = positive((2, 5, 5))
    for n in (2, 5, 6, -3):
        expect_like(kind.call(linalg.matrix_power, a, n), np.linalg.matrix_power(a, n), 10)


@pytest.mark.parametrize("order", [None, "fro", "nuc", 1, -1, 2, -2, np.inf, -np.inf])
def test_norms_and_conditions(kind, order):
    a = random((2, 5, 5), np.complex128)
    expect_like(kind.call(linalg.cond, a, order), np.linalg.cond(a, order).real, np.linalg.cond(a).max())
    expect_like(kind.call(linalg.norm, a[0], order), np.linalg.norm(a[0], order), 10)
    expect_like(kind.call(linalg.norm, a, order, (2, 0), True), np.linalg.norm(a, order, (2, 0), True), 10)
    if not isinstance(order, str):
        expect_like(kind.call(linalg.norm, a, order, 1), np.linalg.norm(a, order, 1))


def test_singular_condition_is_infinite(kind):
    assert kind.call(linalg.cond, np.stack([np.zeros((3, 3)), np.eye(3)]), 1).tolist() == [np.inf, 1]


@pytest.mark.parametrize(
    ("name", "shapes", "options"),
    [
        ("cross", [(4, 3), (4, 3)], {}),
        ("diagonal", [(2, 4, 5)], {"offset": 1}),
        ("matrix_norm", [(2, 4, 5)], {"keepdims": True}),
        ("matrix_transpose", [(2, 4, 5)], {}),
        ("outer", [(4,), (3,)], {}),
        ("tensordot", [(2, 3, 4), (3, 4, 5)], {}),
        ("tensordot", [(2, 3, 4), (4, 5, 2)], {"axes": ((0, 2), (2, 0))}),
        ("tensorinv", [(2, 3, 6)], {}),
        ("tensorsolve", [(2, 3, 6), (2, 3)], {}),
        ("trace", [(2, 4, 5)], {"offset": -1}),
        ("vecdot", [(4, 3), (3,)], {}),
        ("vector_norm", [(4, 3)], {"ord": 3}),
    ],
)
def test_the_rest(kind, name, shapes, options):
    arrays = [random(shape, np.complex128, seed) for seed, shape in enumerate(shapes)]
    expect_like(kind.call(getattr(linalg, name), *arrays, **options), getattr(np.linalg, name)(*arrays, **options), 10)


@pytest.mark.parametrize(
    "name", ["cholesky", "det", "eigh", "eigvalsh", "inv", "pinv", "qr", "slogdet", "svd", "svdvals"]
)
@pytest.mark.parametrize("shape", [(0, 0), (0, 3, 3), (2, 0, 0)])
def test_empty_arrays(foreign, name, shape):
    a = np.ones(shape)
    expect_like(foreign.call(getattr(linalg, name), a), getattr(np.linalg, name)(a))


@pytest.mark.parametrize("shape", [(0, 3), (3, 0)])
def test_empty_rectangles(foreign, shape):
    a, b = np.ones(shape), np.ones((shape[0], 2))
    expect_like(foreign.call(linalg.svd, a), np.linalg.svd(a))
    expect_like(foreign.call(linalg.qr, a, "complete"), np.linalg.qr(a, "complete"))
    expect_like(foreign.call(linalg.lstsq, a, b), np.linalg.lstsq(a, b))
    expect_like(foreign.call(linalg.matmul, a, a.T), a @ a.T)


@pytest.mark.parametrize("name", KINDS)
def test_errors_are_numpys(name):
    call, ones = KINDS[name]().call, np.ones((4, 4))
    for function, arguments, error, message in [
        (linalg.solve, (np.stack([np.eye(4), ones]), ones), linalg.LinAlgError, "Singular matrix"),
        (linalg.inv, (ones,), linalg.LinAlgError, "Singular matrix"),
        (linalg.inv, (ones[:3],), linalg.LinAlgError, "must be square"),
        (linalg.cholesky, (-ones,), linalg.LinAlgError, "not positive definite"),
        (linalg.svd, (ones[0],), linalg.LinAlgError, "at least two-dimensional"),
        (linalg.svd, (ones * np.nan,), linalg.LinAlgError, "did not converge"),
        (linalg.eig, (ones * np.inf,), linalg.LinAlgError, "infs or NaNs"),
        (linalg.eigh, (np.ones((100000, 2)),), linalg.LinAlgError, "must be square"),
        (linalg.eigh, (ones, "X"), ValueError, "UPLO"),
        (linalg.solve, (ones, ones[:3]), ValueError, "mismatch|incompatible"),
        (linalg.lstsq, (ones, ones[:3]), linalg.LinAlgError, "Incompatible"),
        *[(linalg.inv, (ones.astype(np.float16),), TypeError, "unsupported")] * (name != "strict"),
    ]:
        with pytest.raises(error, match=message):
            call(function, *arguments)
