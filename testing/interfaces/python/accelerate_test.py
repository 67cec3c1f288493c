"""hyla.accelerate() and `python -m hyla`. NumPy's and SciPy's own suites check the results far more widely."""

import inspect
import pickle
import re
import sys
import warnings

import numpy as np
import pytest
import scipy.linalg
from numpy.linalg import solve
from scipy.linalg import lu_factor
from support import each_dtype, expect_like, hermitian, positive, random, run_python

import hyla


def routes(log):
    found = (re.match(r"((?:numpy|scipy)\.\w+) .*? on (\w+)", line) for line in log.read())
    return [(match[1], match[2] != "lapack") for match in found if match]


def test_reaches_names_that_were_imported_before_and_undoes_itself(log):
    def state():
        functions = (solve._implementation, lu_factor, scipy.linalg.solve)
        return [(each.__code__, dict(vars(each))) for each in functions], list(sys.meta_path)

    a, before = random((6, 6)), state()
    signatures = [inspect.signature(each) for each in (solve, lu_factor, scipy.linalg.solve)]
    with hyla.accelerate():
        with hyla.accelerate(min_order=7):
            solve(a, a)
        solve(a, b=a)
        lu_factor(a)
        assert [inspect.signature(each) for each in (solve, lu_factor, scipy.linalg.solve)] == signatures
        assert np.linalg.solve is solve is pickle.loads(pickle.dumps(solve))
    solve(a, a)
    assert routes(log) == [("numpy.solve", True), ("scipy.lu_factor", True)] and state() == before


def test_reaches_packages_that_are_imported_later():
    done = run_python(
        code="""
        import sys, hyla
        hyla.accelerate()
        assert "numpy" not in sys.modules
        import hyla.linalg
        from scipy.linalg import cholesky
        import numpy as np
        cholesky(np.eye(3)), np.linalg.inv(np.eye(3))
        assert "hyla" not in repr(np.__loader__) + repr(np.__spec__.loader)
        """,
        HYLA_LOG="1",
    )
    assert re.findall(r"^(\w+\.\w+) .* \(from Python", done.stderr, re.MULTILINE) == ["scipy.cholesky", "numpy.inv"]


def test_what_is_not_covered_goes_to_the_original(log):
    a = random((5, 5))
    with hyla.accelerate(), warnings.catch_warnings():
        warnings.simplefilter("ignore", PendingDeprecationWarning)
        assert type(np.linalg.inv(np.matrix(a))) is np.matrix
        assert np.isnan(np.linalg.inv(a * np.nan)).all()
        assert np.linalg.matrix_power(np.array([[1, 1], [1, 0]]), 90)[0, 1] == 2880067194370816120
        with pytest.raises(TypeError, match="float16 is unsupported"):
            np.linalg.inv(a.astype(np.float16))
        with pytest.raises(TypeError, match="unexpected keyword"):
            scipy.linalg.solve(a, a, no_such_option=1)
    assert len(routes(log)) >= 4 and not any(taken for _, taken in routes(log))


def test_warnings_are_the_originals_and_name_the_callers_line():
    def heard():
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            scipy.linalg.solve(scipy.linalg.hilbert(12), np.ones(12))
            scipy.linalg.lu_factor(np.ones((3, 3)))
            np.linalg.det(1e200 * np.eye(3))
        return [(each.category, str(each.message), each.filename, each.lineno) for each in caught]

    alone = heard()
    with hyla.accelerate():
        assert heard() == alone and len(alone) == 3


def structured(dtype):
    general = random((9, 9), dtype) + 3 * np.eye(9, dtype=dtype)
    symmetric = general + general.T - 7 * np.eye(9, dtype=dtype)
    return [general, positive((9, 9), dtype), hermitian((9, 9), dtype), symmetric, np.tril(general), np.triu(general)]


@each_dtype
def test_scipys_other_functions_are_taken(dtype, log):
    b, tall = random((9, 2), dtype), random((9, 4), dtype)
    calls = [
        *((scipy.linalg.solve, (a, b), {}) for a in structured(dtype)),
        *((scipy.linalg.inv, (a,), {}) for a in structured(dtype)),
        *(
            (scipy.linalg.solve, (positive((9, 9), dtype), b), {"assume_a": word})
            for word in ("gen", "pos", "sym", "her")
        ),
        (scipy.linalg.det, (structured(dtype)[0],), {}),
        (scipy.linalg.cholesky, (positive((9, 9), dtype),), {}),
        (scipy.linalg.svdvals, (tall,), {}),
        (scipy.linalg.pinv, (tall,), {"return_rank": True}),
        (scipy.linalg.lstsq, (tall, b), {}),
        (scipy.linalg.lstsq, (tall, b[:, 0]), {"lapack_driver": "gelsy"}),
        (scipy.linalg.lstsq, (tall.T, b[:4, 0]), {}),
        (scipy.linalg.lstsq, (np.hstack([tall, tall]), b), {"cond": 1e-4}),
        (scipy.linalg.eigvals, (np.diag(tall[:, 0]),), {}),
    ]
    for function, args, options in calls:
        expected = function(*args, **options)
        with hyla.accelerate():
            result = function(*args, **options)
        # det answers in double, whatever it computes in.
        expect_like(
            result, expected, 100 * np.finfo(dtype).eps / np.finfo(float if function.__name__ == "det" else dtype).eps
        )
        assert not isinstance(result, tuple) or [*map(type, result)] == [*map(type, expected)]
    assert [taken for _, taken in routes(log)] == [True] * len(calls)


@pytest.mark.skipif(scipy.__version__ < "1.16", reason="this SciPy takes no stacks")
def test_a_stack_gives_the_originals_kind_of_sequence():
    a = positive((2, 4, 4))
    for function in (scipy.linalg.eigh, scipy.linalg.lu_factor, scipy.linalg.qr, scipy.linalg.svd):
        alone = function(a)
        with hyla.accelerate():
            assert type(function(a)) is type(alone)


def test_small_calls_never_reach_hylas_functions():
    run_python(
        code="""
        import sys, numpy as np, hyla
        with hyla.accelerate():
            np.linalg.solve(np.eye(4), np.ones(4)), np.linalg.eigh(np.ones((5, 3, 3)))
        assert "hyla.linalg" not in sys.modules
        """,
        HYLA_BACKEND="auto",
    )


def test_a_bad_limit_is_refused():
    with pytest.raises(ValueError, match="min_order is -1"):
        hyla.accelerate(-1)


PROGRAM = """
import multiprocessing, os, sys
assert "numpy" not in sys.modules
import numpy as np
if __name__ == "__main__":
    a = np.eye(600)
    assert np.array_equal(np.linalg.inv(a) @ a, a)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(np.linalg.det, [a]) == 1
    print(sys.argv[1:], os.path.basename(sys.path[0]), sys.flags.optimize, getattr(sys, "customized", None))
    sys.exit(3)
"""


@pytest.mark.parametrize("way", ["script", "module"])
def test_runs_a_program_and_its_children_with_a_report(tmp_path, monkeypatch, way):
    folder = tmp_path / "my work"
    (folder / "site").mkdir(parents=True)
    (folder / "program.py").write_text(PROGRAM)
    (folder / "site/sitecustomize.py").write_text("import sys; sys.customized = True")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder / "site"), prepend=":")
    program = ["program.py"] if way == "script" else ["-m", "program"]
    done = run_python("-m", "hyla", "--report", *program, "--report", "--", "a b", status=3)
    assert done.stdout == "['--report', '--', 'a b'] my work 0 True\n"
    for row in ("numpy.inv", "numpy.det", "dgemm"):
        assert re.search(rf"^{row} +(cuda|host) +1 ", done.stderr, re.MULTILINE), done.stderr


def test_passes_pythons_options_on():
    assert run_python("-O", "-m", "hyla", code="import sys; print(sys.flags.optimize)").stdout == "1\n"


def test_usage_errors():
    assert "name a script" in run_python("-m", "hyla", status=2).stderr
    assert "--no-such" in run_python("-m", "hyla", "--no-such", "x.py", status=2).stderr
    assert "missing.py" in run_python("-m", "hyla", "missing.py", status=2).stderr
    assert "--report" in run_python("-m", "hyla", "--help").stdout
