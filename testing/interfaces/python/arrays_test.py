"""Layouts, types, and the libraries' own ways."""

import numpy as np
import pytest
from support import KINDS, ON_GPU, CuPy, Jax, expect_like, expect_solves, positive, random, run_python

from hyla import linalg


def unaligned(a):
    return np.frombuffer(b"\0" + a.tobytes(), a.dtype, offset=1).reshape(a.shape)


LAYOUTS = {
    "fortran": np.asfortranarray,
    "block": lambda a: np.pad(a, 3)[3:-3, 3:-3],
    "block in fortran": lambda a: np.pad(a.T, 3)[3:-3, 3:-3].T,
    "every other": lambda a: a.repeat(2, 0).repeat(2, 1)[::2, ::2],
    "reversed": lambda a: a[::-1, ::-1].copy()[::-1, ::-1],
    "swapped bytes": lambda a: a.astype(a.dtype.newbyteorder()),
    "unaligned and read-only": unaligned,
    "list": np.ndarray.tolist,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("order", [5, 530])
def test_numpys_layouts_give_the_same_bits(layout, order, log):
    a, b = random((order, order)), random((order, order), seed=1)
    x = linalg.solve(LAYOUTS[layout](a), LAYOUTS[layout](b))
    assert x.flags.c_contiguous and x.flags.owndata and np.array_equal(x, linalg.solve(a, b))
    expect_solves(a, x, b)
    assert not [line for line in log.read() if " on lapack " in line]


def test_views_on_the_device(foreign):
    a = random((2, 12, 12), np.complex128)
    there = foreign.give(a)
    for view in (
        lambda x: x.mT,
        lambda x: x[1, 1::2, :6],
        lambda x: x[:, :6, ::2].mT,
        foreign.xp.conj,
        foreign.xp.real,
    ):
        expected = np.conj(a) if view is foreign.xp.conj else a.real if view is foreign.xp.real else view(a)
        expect_solves(expected, foreign.to_numpy(linalg.inv(view(there))), np.eye(expected.shape[-1]))


def test_stacks_of_many_axes_broadcast(kind):
    a, b = random((2, 1) * 4 + (3, 3)), random((1, 2) * 4 + (3, 2))
    expect_solves(a, kind.call(linalg.solve, a, b), b)


@pytest.mark.parametrize("dtype", [bool, np.int8, np.uint16, np.int32, np.int64])
def test_integers_are_solved_in_double(kind, dtype):
    a = (np.tri(5) + 3 * np.eye(5) - np.eye(5, k=1) * (np.dtype(dtype).kind == "i")).astype(dtype)
    expect_like(kind.call(linalg.inv, a), np.linalg.inv(a), 10)


def test_integer_products_are_exact(foreign):
    a = np.array([[1, 1], [1, 0]])
    expect_like(foreign.call(linalg.matrix_power, a, 0), np.eye(2, dtype=int))
    # The others multiply no integers.
    if isinstance(foreign, (CuPy, Jax)):
        assert foreign.call(linalg.matrix_power, a, 90)[0, 1] == 2880067194370816120


def test_numpys_single_precision_is_computed_in_double_as_numpy_does():
    hilbert = (1 / (1 + np.add.outer(*[np.arange(7)] * 2))).astype(np.float32)
    expect_like(linalg.inv(hilbert), np.linalg.inv(hilbert))


def test_a_host_array_may_stand_beside_the_librarys(foreign):
    a, b = random((4, 4)), random((4,))
    x = linalg.solve(foreign.give(a), b.tolist())
    assert foreign.owns(x)
    expect_solves(a, foreign.to_numpy(x), b)


def test_a_dimension_beyond_32_bits_is_refused_at_once():
    if ON_GPU:
        kind = KINDS["torch"]()
        endless = kind.give(np.ones((1, 1))).expand(2**32 + 2, 1)
    else:
        kind = KINDS["strict"]()
        endless = kind.give(np.broadcast_to(1.0, (2**32 + 2, 1)))
    with pytest.raises(ValueError, match="may exceed 2147483647"):
        linalg.qr(endless)


def test_two_libraries_are_refused():
    first, second = (KINDS[name]().give(np.eye(2)) for name in list(KINDS)[-2:])
    with pytest.raises(TypeError, match="one library"):
        linalg.solve(first, second)


def test_gradients_are_refused():
    torch = pytest.importorskip("torch")
    for device in ["cpu", *["cuda"] * ON_GPU]:
        with pytest.raises(RuntimeError, match="detach"):
            linalg.inv(torch.eye(3, device=device, requires_grad=True))


def test_jax_cannot_trace_but_may_close_over_a_call():
    kind = Jax()
    a = kind.give(2 * np.eye(3))
    with pytest.raises(TypeError, match="cannot be traced"):
        kind.jax.jit(linalg.inv)(a)
    expect_like(kind.jax.jit(lambda x: x * linalg.inv(a))(2.0), np.eye(3))


def test_arrays_on_the_cpu_come_back_as_their_kind():
    pytest.importorskip("jax")
    run_python(
        code="""
        import jax, jax.numpy as jnp, hyla
        result = hyla.linalg.eigh(jnp.diag(jnp.arange(3.0)))
        assert all(isinstance(x, jax.Array) for x in result) and result.eigenvalues.tolist() == [0, 1, 2]
        assert hyla.linalg.det(jnp.eye(2)).shape == ()
        """,
        HYLA_BACKEND="auto",
        JAX_PLATFORMS="cpu",
        JAX_ENABLE_X64=None,
    )


def test_jax_without_double_precision():
    pytest.importorskip("jax")
    run_python(
        code="""
        import jax.numpy as jnp, hyla
        assert hyla.linalg.inv(jnp.array([[2, 0], [0, 4]])).tolist() == [[0.5, 0], [0, 0.25]]
        assert hyla.linalg.ldl(jnp.eye(2))[2].tolist() == [0, 1]
        """,
        JAX_ENABLE_X64=None,
    )


def test_graded_matrices_keep_their_small_values(log):
    """The C interface leaves this one to the CPU too."""
    weights = np.logspace(0, -30, 90)
    a = weights[:, None] * positive((90, 90)) * weights
    assert np.array_equal(linalg.eigvalsh(a), np.linalg.eigvalsh(a)) and "steeply graded" in log.read()[-1]


on_gpu = pytest.mark.skipif(not ON_GPU, reason="needs a GPU")
CALLS = {
    "solve": lambda a: linalg.solve(a, a),
    "qr": lambda a: linalg.qr(a).R,
    "eigvalsh": linalg.eigvalsh,
    "matmul": lambda a: linalg.matmul(a, a),
}


@on_gpu
@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("library", ["cupy", "torch", "jax"])
def test_follows_a_slow_kernel_on_a_side_stream(library, name):
    """The matrix is filled only after the slow work, and the result is read at once."""
    kind, a = KINDS[library](), positive((600, 600))
    xp, there = kind.xp, kind.give(a)
    expected = kind.to_numpy(CALLS[name](there))
    slow = kind.give(random((6000, 6000)) / 100)
    if library == "jax":

        @kind.jax.jit
        def late(x, big):
            return x + 0 * kind.jax.lax.fori_loop(0, 20, lambda _, y: y @ big, big)[0, 0]

        late(there, slow).block_until_ready()
        filled = late(there, slow)
        return np.testing.assert_array_equal(CALLS[name](filled) + 0, expected)
    filled = xp.zeros_like(there)
    # CuPy compiles a kernel at its first use, which can outlast the slow work.
    filled += there
    filled *= 0
    stream = xp.cuda.Stream(non_blocking=True) if library == "cupy" else xp.cuda.Stream()
    (xp.cuda.Device() if library == "cupy" else xp.cuda).synchronize()
    with stream if library == "cupy" else xp.cuda.stream(stream):
        for _ in range(20):
            slow @ slow
        filled += there
        assert not (stream.done if library == "cupy" else stream.query())
        result = CALLS[name](filled) + 0
        filled *= 0
        np.testing.assert_array_equal(kind.to_numpy(result), expected)


@on_gpu
def test_memory_that_pytorch_has_cached_is_no_obstacle():
    run_python(
        code="""
        import torch, hyla
        a = torch.eye(8000, device="cuda", dtype=torch.float64)
        hyla.linalg.inv(a[:10, :10])
        torch.empty(torch.cuda.mem_get_info()[0] - (200 << 20), dtype=torch.uint8, device="cuda")
        assert torch.equal(hyla.linalg.inv(a), a)
        """
    )
