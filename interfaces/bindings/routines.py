"""Hyla's routines. The drop-in, the Fortran module and the CULA header are all written from this list.

An entry gives LAPACK's arguments in LAPACK's order, without the leading dimensions (one follows each matrix),
the workspace and info. Extents are expressions in the sizes, with min, max, by_side(side, left, right) and
by_job(job, all, thin).
"""

from dataclasses import replace

from model import Integers, IntIn, IntOut, Letter, Matrix, RealIn, RealOut, Reals, Routine, Size, Space, Vector

M, N, K, P, NRHS = (Size(name) for name in ("m", "n", "k", "p", "nrhs"))
TRANS, UPLO, DIAG = Letter("trans", "N"), Letter("uplo", "U"), Letter("diag", "N")
SIDE, NORM = Letter("side", "L"), Letter("norm", "1")
A = Matrix("a", "m", "n")
SQUARE = Matrix("a", "n", "n")
FACTORS = Matrix("a", "n", "n", intent="in")
B = Matrix("b", "n", "nrhs", may_be_vector=True)
IPIV = Integers("ipiv", "n", intent="in")
ESTIMATE = (RealIn("anorm"), RealOut("rcond"))
VALUES = Reals("s", "min(m, n)", intent="out")
EIGENVALUES = Reals("w", "n", intent="out")
JOBZ = Letter("jobz", "N")
RWORK = Space("rwork", complex_only=True)


def lwork(real: str, if_complex: str = "") -> tuple[Space]:
    return (Space("work", f"ComplexScalar<T> ? ({if_complex}) : ({real})" if if_complex else real, takes_length=True),)


def singular_vectors(jobu: str, jobvt: str) -> tuple[Matrix, Matrix]:
    return (
        Matrix("u", f"by_job({jobu}, m, m)", f"by_job({jobu}, m, min(m, n))", intent="out", optional=True),
        Matrix("vt", f"by_job({jobvt}, n, min(m, n))", f"by_job({jobvt}, n, n)", intent="out", optional=True),
    )


def least_norm(name: str, *more_spaces: Space) -> Routine:
    b = Matrix("b", "max(m, n)", "nrhs", may_be_vector=True)
    arguments = (M, N, NRHS, A, b, VALUES, RealIn("rcond"), IntOut("rank"))
    return Routine(name, arguments, "gesvd(m, n)", spaces=(*lwork("3.0 * min(m, n)"), *more_spaces))


def eigen_spaces(real: str, if_complex: str, rwork: str, iwork: str) -> tuple[Space, ...]:
    return (
        *lwork(real, if_complex),
        Space("rwork", rwork, takes_length=True, complex_only=True),
        Space("iwork", iwork, takes_length=True),
    )


def by_jobz(with_vectors: str, without: str) -> str:
    return f"n <= 1 ? 1 : wants_vectors(jobz) ? {with_vectors} : {without}"


def orthogonal_family(form: str) -> list[Routine]:
    """The factorization, the forming of Q and the product with Q, for qr, lq, ql or rq."""
    by_rows = form in ("lq", "rq")
    across = "m" if by_rows else "n"
    order = "by_side(side, m, n)"
    vectors = Matrix("a", "k", order, intent="in") if by_rows else Matrix("a", order, "k", intent="in")
    tau = Vector("tau", "k", intent="in")
    return [
        Routine(f"ge{form}f", (M, N, A, Vector("tau", "min(m, n)", intent="out")), "geqrf(m, n)", spaces=lwork(across)),
        Routine(f"org{form}", (M, N, K, A, tau), "orgqr(m, n, k)", spaces=lwork(across), if_complex=f"ung{form}"),
        Routine(
            f"orm{form}",
            (SIDE, TRANS, M, N, K, vectors, tau, Matrix("c", "m", "n", may_be_vector=True)),
            "ormqr(side, m, n, k)",
            spaces=lwork("by_side(side, n, m)"),
            if_complex=f"unm{form}",
        ),
    ]


PIVOTS = Integers("ipiv", "n", intent="out", optional=True)
REFINED = (
    B,  # only read, but not const in LAPACKE
    Matrix("x", "n", "nrhs", intent="out", may_be_vector=True),
    IntOut("iter", last=True),
)
MIXED_SPACES = (Space("work"), Space("swork"), RWORK)

ROUTINES = [
    Routine("getrf", (M, N, A, Integers("ipiv", "min(m, n)", intent="out")), "getrf(m, n)"),
    Routine("getrs", (TRANS, N, NRHS, FACTORS, IPIV, B), "getrs(n, nrhs)"),
    Routine("gesv", (N, NRHS, SQUARE, PIVOTS, B), "gesv(n, nrhs)"),
    Routine("getri", (N, SQUARE, IPIV), "getri(n)", spaces=lwork("n")),
    Routine("gecon", (NORM, N, FACTORS, *ESTIMATE), "gecon(n)", spaces=(Space("work"), Space("iwork"))),
    Routine(
        "lange", (NORM, M, N, Matrix("a", "m", "n", intent="in")), "lange(m, n)", spaces=(Space("work"),), is_norm=True
    ),
    Routine("potrf", (UPLO, N, SQUARE), "potrf(n)"),
    Routine("potrs", (UPLO, N, NRHS, FACTORS, B), "getrs(n, nrhs)"),
    Routine("posv", (UPLO, N, NRHS, SQUARE, B), "posv(n, nrhs)"),
    Routine("potri", (UPLO, N, SQUARE), "getri(n)"),
    Routine("pocon", (UPLO, N, FACTORS, *ESTIMATE), "gecon(n)", spaces=(Space("work"), Space("iwork"))),
    Routine("trtrs", (UPLO, TRANS, DIAG, N, NRHS, FACTORS, B), "getrs(n, nrhs)"),
    Routine("trtri", (UPLO, DIAG, N, SQUARE), "potrf(n)"),
    *(routine for form in ("qr", "lq", "ql", "rq") for routine in orthogonal_family(form)),
    Routine(
        "ggrqf",
        (
            *(M, P, N),
            *(A, Vector("taua", "min(m, n)", intent="out")),
            *(Matrix("b", "p", "n"), Vector("taub", "min(p, n)", intent="out")),
        ),
        "ggrqf(m, p, n)",
        spaces=lwork("max(m, max(p, n))"),
    ),
    Routine(
        "gels",
        (TRANS, M, N, NRHS, A, Matrix("b", "max(m, n)", "nrhs", may_be_vector=True)),
        "gels(m, n, nrhs)",
        spaces=lwork("min(m, n) + max(min(m, n), nrhs)"),
    ),
    Routine(
        "gglse",
        (M, N, P, A, Matrix("b", "p", "n"), Vector("c", "m"), Vector("d", "p"), Vector("x", "n", intent="out")),
        "gglse(m, n, p)",
        spaces=lwork("m + n + p"),
    ),
    Routine(
        "gesvd",
        (
            Letter("jobu", implied="job_for(present(u), {u_cols} == m)"),
            Letter("jobvt", implied="job_for(present(vt), {vt_rows} == n)"),
            *(M, N, A, VALUES, *singular_vectors("jobu", "jobvt")),
        ),
        "gesvd(m, n)",
        spaces=(*lwork("5.0 * min(m, n)", "3.0 * min(m, n)"), RWORK),
        has_superb=True,
    ),
    Routine(
        "gesdd",
        (
            Letter("jobz", implied="job_for(present(u) .or. present(vt), {u_cols} == m .and. {vt_rows} == n)"),
            *(M, N, A, VALUES, *singular_vectors("jobz", "jobz")),
        ),
        "gesvd(m, n)",
        spaces=(
            *lwork("(wants_vectors(jobz) ? 3.0 * min(m, n) + 7 : 8.0) * min(m, n)", "3.0 * min(m, n)"),
            RWORK,
            Space("iwork"),
        ),
    ),
    least_norm("gelsd", Space("rwork", "1", complex_only=True), Space("iwork", "1")),
    least_norm("gelss", RWORK),
    Routine(
        "syev",
        (JOBZ, UPLO, N, SQUARE, EIGENVALUES),
        "syev(n)",
        spaces=(*lwork("3.0 * n - 1", "2.0 * n - 1"), RWORK),
        if_complex="heev",
    ),
    Routine(
        "syevd",
        (JOBZ, UPLO, N, SQUARE, EIGENVALUES),
        "syev(n)",
        spaces=eigen_spaces(
            by_jobz("1 + (6 + 2.0 * n) * n", "2.0 * n + 1"),
            by_jobz("(2.0 + n) * n", "1.0 + n"),
            by_jobz("1 + (5 + 2.0 * n) * n", "n"),
            by_jobz("3 + 5.0 * n", "1"),
        ),
        if_complex="heevd",
    ),
    Routine(
        "syevr",
        (
            *(JOBZ, Letter("range"), UPLO, N, SQUARE),
            *(RealIn("vl"), RealIn("vu"), IntIn("il"), IntIn("iu"), RealIn("abstol"), IntOut("m"), EIGENVALUES),
            *(Matrix("z", "n", "n", intent="out"), Integers("isuppz", "2 * n", intent="out")),
        ),
        "syev(n)",
        spaces=eigen_spaces("26.0 * n", "2.0 * n", "24.0 * n", "10.0 * n"),
        has_short_form=False,
        if_complex="heevr",
    ),
    Routine("mixed_gesv", (N, NRHS, SQUARE, PIVOTS, *REFINED), "gesv(n, nrhs)", spaces=MIXED_SPACES),
    Routine("mixed_posv", (UPLO, N, NRHS, SQUARE, *REFINED), "posv(n, nrhs)", spaces=MIXED_SPACES),
]

# Only Fortran has these beside C: neither LAPACK nor CULA has batches.
BATCHES = [
    replace(routine, name=routine.name + "_batch", is_batch=True)
    for routine in ROUTINES
    if routine.name in ("getrf", "getrs", "gesv", "getri", "potrf", "posv", "geqrf", "gels")
]
