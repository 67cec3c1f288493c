"""Array libraries, seeded matrices and LAPACK's scaled residuals."""

import os
import subprocess
import sys
import textwrap
import zlib

import numpy as np
import pytest

ON_GPU = os.environ.get("HYLA_BACKEND") == "cuda"
DTYPES = [np.float32, np.float64, np.complex64, np.complex128]
THRESHOLD = 30
each_dtype = pytest.mark.parametrize("dtype", DTYPES)


class Log:
    """What libhyla has logged since this was made."""

    def __init__(self, path):
        self.path, self.start = path, path.stat().st_size

    def read(self):
        return self.path.read_bytes()[self.start :].decode().splitlines()


class NumPy:
    def give(self, a):
        return a

    def owns(self, x):
        return isinstance(x, (np.ndarray, np.generic))

    def to_numpy(self, x):
        return np.asarray(x)

    def call(self, function, *args, **kwargs):
        """On this library's copies of the arrays, which must stay as they are. The results come as NumPy's."""
        given = []

        def there(x):
            if isinstance(x, np.ndarray):
                given.append((x.copy(), self.give(x)))
                return given[-1][1]
            return type(x)(map(there, x)) if isinstance(x, (tuple, list)) else x

        def back(x):
            if isinstance(x, tuple):
                return getattr(type(x), "_make", tuple)(map(back, x))
            if isinstance(x, (bool, int)):
                return x
            assert self.owns(x), type(x)
            return self.to_numpy(x)

        result = back(function(*there(args), **{name: there(x) for name, x in kwargs.items()}))
        for before, after in given:
            np.testing.assert_array_equal(self.to_numpy(after), before)
        return result


class Strict(NumPy):
    """It refuses all that the array API standard does not promise."""

    def __init__(self):
        self.xp = pytest.importorskip("array_api_strict")

    def give(self, a):
        return self.xp.asarray(a)

    def owns(self, x):
        return type(x) is type(self.xp.asarray(0))

    def to_numpy(self, x):
        return np.from_dlpack(x)


class CuPy(NumPy):
    def __init__(self):
        self.xp = pytest.importorskip("cupy")

    def give(self, a):
        return self.xp.asarray(a)

    def owns(self, x):
        return isinstance(x, self.xp.ndarray)

    def to_numpy(self, x):
        return x.get()


class PyTorch(NumPy):
    def __init__(self):
        self.xp = pytest.importorskip("torch")

    def give(self, a):
        return self.xp.from_numpy(a.copy(order="K")).to("cuda" if ON_GPU else "cpu")

    def owns(self, x):
        return isinstance(x, self.xp.Tensor) and x.is_cuda == ON_GPU

    def to_numpy(self, x):
        return x.resolve_conj().cpu().numpy()


class Jax(NumPy):
    def __init__(self):
        self.jax = pytest.importorskip("jax")
        self.xp = self.jax.numpy
        self.device = self.jax.devices("gpu" if ON_GPU else "cpu")[0]

    def give(self, a):
        return self.jax.device_put(a, self.device)

    def owns(self, x):
        return isinstance(x, self.jax.Array) and x.device == self.device


# On the host executor, arrays on the CPU take the way of those on a GPU.
KINDS = {"numpy": NumPy, **({"cupy": CuPy, "torch": PyTorch} if ON_GPU else {"strict": Strict}), "jax": Jax}


def random(shape, dtype=np.float64, seed=0):
    generator = np.random.default_rng([seed, zlib.crc32(repr(shape).encode())])
    a = generator.uniform(-1, 1, shape)
    return (a + 1j * generator.uniform(-1, 1, shape) if np.dtype(dtype).kind == "c" else a).astype(dtype)


def adjoint(a):
    return np.conj(a.mT)


def hermitian(shape, dtype=np.float64, seed=0):
    a = random(shape, dtype, seed)
    return a + adjoint(a)


def positive(shape, dtype=np.float64, seed=0):
    return hermitian(shape, dtype, seed) + 4 * shape[-1] ** 0.5 * np.eye(shape[-1], dtype=dtype)


def wide(a):
    return a.astype(np.result_type(a, np.float64))


def size(a):
    return np.abs(a).sum(axis=-2).max(axis=-1, initial=0)


def expect_small(error, scale, dtype, order):
    """LAPACK's test, for each matrix of a stack."""
    assert np.all(size(error) <= THRESHOLD * order * np.finfo(dtype).eps / 2 * scale)


def expect_rebuilds(a, *factors):
    product = wide(factors[0])
    for factor in factors[1:]:
        product = product @ factor
    assert product.shape == a.shape and all(np.finfo(each.dtype) == np.finfo(a.dtype) for each in factors)
    expect_small(product - a, size(a), a.dtype, max(a.shape[-2:]))


def expect_solves(a, x, b):
    assert x.dtype == np.result_type(a, b) and (x.ndim == a.ndim - 1 if b.ndim == 1 else x.shape[-1] == b.shape[-1])
    x, b = (x[..., None], b[:, None]) if b.ndim == 1 else (x, b)
    expect_small(wide(a) @ x - b, size(a) * size(x), x.dtype, 1)


def expect_orthonormal(q):
    expect_small(adjoint(wide(q)) @ q - np.eye(q.shape[-1]), 1, q.dtype, q.shape[-2])


def expect_like(got, expected, slack=1):
    """The same types and shapes, and the same values up to rounding and the problem's condition, the `slack`."""
    if isinstance(expected, tuple):
        assert type(got) is type(expected) and len(got) == len(expected)
        for pair in zip(got, expected, strict=True):
            expect_like(*pair, slack)
        return
    got, expected = np.asarray(got), np.asarray(expected)
    assert (got.shape, got.dtype) == (expected.shape, expected.dtype)
    if got.dtype.kind not in "fc":
        return np.testing.assert_array_equal(got, expected)
    largest = np.abs(expected[np.isfinite(expected)]).max(initial=0)
    np.testing.assert_allclose(got, expected, rtol=0, atol=THRESHOLD * slack * np.finfo(got.dtype).eps * largest)


def run_python(*arguments, code=None, status=0, **environment):
    """A variable of None is unset, as the log is by default."""
    variables = {name: value for name, value in {**os.environ, "HYLA_LOG": None, **environment}.items() if value}
    command = [sys.executable, *arguments, *(["-c", textwrap.dedent(code)] if code else [])]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == status, done.stdout + done.stderr
    return done
