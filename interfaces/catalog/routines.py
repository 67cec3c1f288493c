"""The catalog, which states each routine once. model.py explains the fields, and generate.py lists what is made."""

from dataclasses import replace

from model import (
    Integers,
    IntIn,
    IntOut,
    Letter,
    Matrix,
    RealIn,
    RealOut,
    Reals,
    Refusal,
    Routine,
    Size,
    Space,
    Vector,
)

M, N, K, P, NRHS = (Size(name) for name in ("m", "n", "k", "p", "nrhs"))
TRANS = Letter("trans", "Op", "NTC", "N")
ADJOINT = Letter("trans", "Op", "NT", "N", values=("Op::none", "Op::adjoint"), complex_choices="NC")
UPLO = Letter("uplo", "Uplo", "LU", "U")
DIAG = Letter("diag", "Diagonal", "NU", "N")
SIDE = Letter("side", "Side", "LR", "L")
JOBZ = Letter("jobz", "bool", "NV", "N")

A = Matrix("a", "m", "n")
SQUARE = Matrix("a", "n", "n")
TRIANGLE = replace(SQUARE, part="part_of(uplo)")
B = Matrix("b", "n", "nrhs", may_be_vector=True)
LONG_B = replace(B, rows="max(m, n)")
IPIV = Integers("ipiv", "n", intent="in")
NEW_IPIV = Integers("ipiv", "n", intent="out", optional=True)
ESTIMATE = (
    RealIn("anorm", refusal=Refusal("anorm < 0 || std::isnan(anorm)", '"is ", anorm, ", which no norm can be"')),
    RealOut("rcond"),
)
NO_RESULTS = ("0", "0")

ZERO_PIVOT = '"U({i},{i}) is exactly zero, so the matrix is singular"'
ZERO_DIAGONAL = '"A({i},{i}) is exactly zero, so the matrix is singular"'
NOT_POSITIVE = '"the leading minor of order {i} is not positive, so the matrix is not positive definite"'
NOT_FINITE = '"the matrix holds Inf or NaN, or the system\'s LAPACK did not converge on it"'

RWORK = Space("rwork", complex_only=True)
ESTIMATE_SPACES = (Space("work"), Space("iwork"))


def read_only(matrix: Matrix) -> Matrix:
    return replace(matrix, intent="in")


def factored(matrix: Matrix, orientation: str = "{}") -> Matrix:
    """The matrix of a factorization, which overlaps its transfers and gains from aligned columns."""
    return replace(matrix, overlapped=orientation, paddable=True)


def nan_refused(name: str, *conditions: str) -> RealIn:
    return RealIn(name, refusal=Refusal(" && ".join((*conditions, f"std::isnan({name})")), '"is NaN"'))


def lwork(real: str, if_complex: str = "") -> tuple[Space]:
    return (Space("work", f"ComplexScalar<T> ? ({if_complex}) : ({real})" if if_complex else real, takes_length=True),)


def lu() -> list[Routine]:
    solves = "LU with partial pivoting: factors, solves, or both"
    inverts = "the inverse, or the reciprocal condition number, from LU"
    operator_norm = Letter("norm", "Norm", "1OI", "1", values=("Norm::one", "Norm::one", "Norm::infinity"))
    norms = ("max", "one", "one", "infinity", "frobenius", "frobenius")
    any_norm = Letter("norm", "Norm", "M1OIFE", "1", values=tuple(f"Norm::{norm}" for norm in norms))
    pivots = Integers("ipiv", "min(m, n)", intent="out")
    factors = read_only(SQUARE)
    return [
        Routine("getrf", (M, N, factored(A), pivots), "getrf(m, n)", solves, ZERO_PIVOT),
        Routine("getrs", (TRANS, N, NRHS, factors, IPIV, B), "getrs(n, nrhs)", solves),
        Routine("gesv", (N, NRHS, factored(SQUARE), NEW_IPIV, B), "gesv(n, nrhs)", solves, ZERO_PIVOT),
        Routine("getri", (N, SQUARE, IPIV), "getri(n)", inverts, ZERO_PIVOT, spaces=lwork("n")),
        Routine("gecon", (operator_norm, N, factors, *ESTIMATE), "gecon(n)", inverts, spaces=ESTIMATE_SPACES),
        Routine(
            "lange",
            (any_norm, M, N, read_only(A)),
            "lange(m, n)",
            "the max, 1, infinity or Frobenius norm",
            spaces=(Space("work"),),
            is_norm=True,
        ),
    ]


POSITIVE = factored(TRIANGLE, "{.transposed = uplo == Uplo::upper}")


def cholesky() -> list[Routine]:
    solves = "Cholesky: factors, solves, or both"
    inverts = "the inverse, or the reciprocal condition number, from Cholesky"
    factor = read_only(TRIANGLE)
    return [
        Routine("potrf", (UPLO, N, POSITIVE), "potrf(n)", solves, NOT_POSITIVE),
        Routine("potrs", (UPLO, N, NRHS, factor, B), "getrs(n, nrhs)", solves),
        Routine("posv", (UPLO, N, NRHS, POSITIVE, B), "posv(n, nrhs)", solves, NOT_POSITIVE),
        Routine("potri", (UPLO, N, TRIANGLE), "getri(n)", inverts, ZERO_DIAGONAL),
        Routine("pocon", (UPLO, N, factor, *ESTIMATE), "gecon(n)", inverts, spaces=ESTIMATE_SPACES),
    ]


def triangular() -> list[Routine]:
    does = "solves with a triangle, or inverts it"
    a = replace(SQUARE, part="part_of(uplo, diag)")
    return [
        Routine("trtrs", (UPLO, TRANS, DIAG, N, NRHS, read_only(a), B), "getrs(n, nrhs)", does, ZERO_DIAGONAL),
        Routine("trtri", (UPLO, DIAG, N, a), "potrf(n)", does, ZERO_DIAGONAL),
    ]


def orthogonal(form: str) -> list[Routine]:
    """The factorization, the forming of Q and the product with Q, for qr, lq, ql or rq."""
    by_rows = form in ("lq", "rq")
    across = "m" if by_rows else "n"
    order = "by_side(side, m, n)"
    vectors = Matrix("a", "k", order, intent="in") if by_rows else Matrix("a", order, "k", intent="in")
    tau = Vector("tau", "k", intent="in")
    derived = (("Orientation", "form", f"form::{form}"),)
    n_of_q = replace(N, least="m") if by_rows else replace(N, most="m")
    return [
        Routine(
            f"ge{form}f",
            (M, N, factored(A, f"form::{form}"), Vector("tau", "min(m, n)", intent="out")),
            "geqrf(m, n)",
            "Householder QR, LQ, QL and RQ",
            spaces=lwork(across),
            struct="Geqrf",
            derived=derived,
        ),
        Routine(
            f"org{form}",
            (M, n_of_q, replace(K, most="min(m, n)"), replace(A, paddable=True), tau),
            "orgqr(m, n, k)",
            "forms Q",
            spaces=lwork(across),
            if_complex=f"ung{form}",
            struct="Orgqr",
            derived=derived,
        ),
        Routine(
            f"orm{form}",
            (SIDE, ADJOINT, M, N, replace(K, most=order), vectors, tau, Matrix("c", "m", "n", may_be_vector=True)),
            f"ormqr({order}, m, n, k)",
            "multiplies by Q",
            spaces=lwork("by_side(side, n, m)"),
            if_complex=f"unm{form}",
            struct="Ormqr",
            derived=derived,
        ),
    ]


def qr() -> list[Routine]:
    forms = [orthogonal(form) for form in ("qr", "lq", "ql", "rq")]
    ggrqf = Routine(
        "ggrqf",
        (
            *(M, P, N),
            *(replace(A, overlapped="form::rq"), Vector("taua", "min(m, n)", intent="out")),
            *(Matrix("b", "p", "n"), Vector("taub", "min(p, n)", intent="out")),
        ),
        "ggrqf(m, p, n)",
        "the generalized RQ factorization",
        spaces=lwork("max(m, max(p, n))"),
    )
    return [*(routine for kindred in zip(*forms) for routine in kindred), ggrqf]


def least_squares() -> list[Routine]:
    does = "[least squares](#least-squares) or least norm; with constraints"
    return [
        Routine(
            "gels",
            (ADJOINT, M, N, NRHS, factored(A, "tall_view(m, n)"), LONG_B),
            "gels(m, n, nrhs)",
            does,
            "\"the triangular factor's entry ({i},{i}) is exactly zero, "
            'so the matrix does not have full rank or holds Inf"',
            spaces=lwork("min(m, n) + max(min(m, n), nrhs)"),
        ),
        Routine(
            "gglse",
            (
                *(M, N, Size("p", least="max<Index>(0, n - m)", most="n"), A, Matrix("b", "p", "n")),
                *(Vector("c", "m"), Vector("d", "p", results=NO_RESULTS), Vector("x", "n", intent="out")),
            ),
            "gglse(m, n, p)",
            does,
            'info == 1 ? "the rows of B are dependent, so the constraints repeat or contradict each other" '
            ': "A and B together do not have full column rank, so the solution is not unique"',
            spaces=lwork("m + n + p"),
        ),
    ]


def svd() -> list[Routine]:
    values = Reals("s", "min(m, n)", intent="out")
    # With the job 'O', one side's vectors take the place of A.
    a = replace(
        A,
        results=(
            "jobu == Job::overwrite ? m : jobvt == Job::overwrite ? min(m, n) : 0",
            "jobu == Job::overwrite ? min(m, n) : n",
        ),
    )

    def vectors(jobu: str, jobvt: str) -> tuple[Matrix, Matrix]:
        def of_u(job: str) -> tuple[str, str]:
            return f"by_job({job}, m, m)", f"by_job({job}, m, min(m, n))"

        def of_vt(job: str) -> tuple[str, str]:
            return f"by_job({job}, n, min(m, n))", f"by_job({job}, n, n)"

        return (
            Matrix("u", *of_u(jobu), intent="out", extents=of_u("jobu"), optional=True),
            Matrix("vt", *of_vt(jobvt), intent="out", extents=of_vt("jobvt"), optional=True),
        )

    def least_norm(name: str, rows_of_results: str, *more_spaces: Space) -> Routine:
        matrix = replace(A, results=(rows_of_results, "n"))
        return Routine(
            name,
            (M, N, NRHS, matrix, LONG_B, values, nan_refused("rcond"), IntOut("rank")),
            "gesvd(m, n)",
            "least squares of least norm, at any rank",
            NOT_FINITE,
            spaces=(*lwork("3.0 * min(m, n)"), *more_spaces),
            struct="Gelsd",
            derived=(("bool", "is_gelss", str(name == "gelss").lower()),),
            is_spectral=True,
        )

    does = "[the SVD](#singular-values-and-eigenvalues)"
    both_overwrite = Refusal("jobu == Job::overwrite && jobvt == Job::overwrite", "\"is 'O', but so is jobu\"")
    implied_jobz = "job_for(present(u) .or. present(vt), {u_cols} == m .and. {vt_rows} == n)"
    return [
        least_norm("gelsd", "0", Space("rwork", "1", complex_only=True), Space("iwork", "1")),
        least_norm("gelss", "min(m, n)", RWORK),
        Routine(
            "gesvd",
            (
                Letter("jobu", "Job", "ASON", implied="job_for(present(u), {u_cols} == m)"),
                Letter("jobvt", "Job", "ASON", implied="job_for(present(vt), {vt_rows} == n)", refusal=both_overwrite),
                *(M, N, a, values, *vectors("jobu", "jobvt")),
            ),
            "gesvd(m, n)",
            does,
            NOT_FINITE,
            spaces=(*lwork("5.0 * min(m, n)", "3.0 * min(m, n)"), RWORK),
            is_spectral=True,
            has_superb=True,
        ),
        Routine(
            "gesdd",
            (Letter("jobz", "Job", "ASON", implied=implied_jobz), M, N, a, values, *vectors("jobz", "jobz")),
            "gesvd(m, n)",
            does,
            NOT_FINITE,
            spaces=(
                *lwork("(wants_vectors(jobz) ? 3.0 * min(m, n) + 7 : 8.0) * min(m, n)", "3.0 * min(m, n)"),
                RWORK,
                Space("iwork"),
            ),
            struct="Gesvd",
            derived=(
                ("bool", "is_gesdd", "true"),
                ("Job", "jobu", "jobz == Job::overwrite && m < n ? Job::thin : jobz"),
                ("Job", "jobvt", "jobz == Job::overwrite && m >= n ? Job::thin : jobz"),
            ),
            is_spectral=True,
        ),
    ]


def eigen() -> list[Routine]:
    def spaces(real: str, if_complex: str, rwork: str, iwork: str) -> tuple[Space, ...]:
        return (
            *lwork(real, if_complex),
            Space("rwork", rwork, takes_length=True, complex_only=True),
            Space("iwork", iwork, takes_length=True),
        )

    def by_jobz(with_vectors: str, without: str) -> str:
        return f"n <= 1 ? 1 : wants_vectors(jobz) ? {with_vectors} : {without}"

    values = Reals("w", "n", intent="out")
    syev = Routine(
        "syev",
        (JOBZ, UPLO, N, replace(TRIANGLE, written_part="Part::all", results=("jobz ? n : 0", "n")), values),
        "syev(n)",
        "symmetric or Hermitian eigenvalues and vectors",
        NOT_FINITE,
        spaces=(*lwork("3.0 * n - 1", "2.0 * n - 1"), RWORK),
        if_complex="heev",
        struct="Syev",
        is_spectral=True,
    )
    syevd_spaces = spaces(
        by_jobz("1 + (6 + 2.0 * n) * n", "2.0 * n + 1"),
        by_jobz("(2.0 + n) * n", "1.0 + n"),
        by_jobz("1 + (5 + 2.0 * n) * n", "n"),
        by_jobz("3 + 5.0 * n", "1"),
    )
    by_value, by_place = "range == Selection::by_value", "range == Selection::by_place"
    vectors = f"(!jobz ? 0 : {by_place} ? iu - il + 1 : n)"
    syevr_arguments = (
        *(JOBZ, Letter("range", "Selection", "AVI"), UPLO, N, replace(TRIANGLE, results=NO_RESULTS)),
        nan_refused("vl", by_value),
        RealIn("vu", refusal=Refusal(f"{by_value} && n > 0 && !(vu > vl)", '"is ", vu, ", but must be above vl"')),
        *(IntIn("il", "1", "max<Index>(1, n)", by_place), IntIn("iu", "min(n, il)", "n", by_place)),
        *(RealIn("abstol"), IntOut("m"), values),
        Matrix("z", "n", "n", intent="out", extents=("jobz ? n : 0", vectors)),
        Integers("isuppz", "2 * n", intent="out", extents=(f"!({by_value}) && {vectors} == n ? 2 * n : 0", "1")),
    )
    return [
        syev,
        replace(syev, name="syevd", if_complex="heevd", spaces=syevd_spaces),
        replace(
            syev,
            name="syevr",
            if_complex="heevr",
            struct="Syevr",
            listed=syevr_arguments,
            spaces=spaces("26.0 * n", "2.0 * n", "24.0 * n", "10.0 * n"),
            has_short_form=False,
        ),
    ]


def mixed() -> list[Routine]:
    refined = (
        replace(B, results=NO_RESULTS),  # only read, but not const in LAPACKE
        Matrix("x", "n", "nrhs", intent="out", may_be_vector=True),
        IntOut("iter", last=True),
    )
    gesv = Routine(
        "mixed_gesv",
        (N, NRHS, replace(SQUARE, overlapped="{}"), NEW_IPIV, *refined),
        "gesv(n, nrhs)",
        "solves in [mixed precision](#mixed-precision)",
        ZERO_PIVOT,
        spaces=(Space("work"), Space("swork"), RWORK),
        struct="Mixed",
    )
    posv = replace(
        gesv,
        name="mixed_posv",
        listed=(UPLO, N, NRHS, replace(POSITIVE, paddable=False), *refined),
        gains="posv(n, nrhs)",
        breakdown=NOT_POSITIVE,
        derived=(("bool", "is_positive", "true"),),
    )
    return [gesv, posv]


# The hooks of a family are in c/routines/<family>.cpp.
FAMILIES = {family.__name__: family() for family in (lu, cholesky, triangular, qr, least_squares, svd, eigen, mixed)}
ROUTINES = [routine for family in FAMILIES.values() for routine in family]


def batch_of(name: str, does: str) -> Routine:
    routine = next(routine for routine in ROUTINES if routine.name == name)
    sizes = {size.name for size in routine.sizes}
    return replace(
        routine,
        name=name + "_batch",
        listed=tuple(replace(a, overlapped="", paddable=False) if isinstance(a, Matrix) else a for a in routine.listed),
        gains=f"batch({'m' if 'm' in sizes else 'n'}, n, {'nrhs' if 'nrhs' in sizes else 0}, count)",
        does=does,
        breakdown="",
        struct="Batched",
        derived=(("BatchRoutine", "routine", f"BatchRoutine::{name}"),),
        is_batch=True,
    )


# Only C and Fortran have these: neither LAPACK nor CULA has batches.
BATCHES = [
    *(batch_of(name, "LU of [many problems](#batches) of one shape") for name in ("getrf", "getrs", "gesv", "getri")),
    *(batch_of(name, "likewise Cholesky, QR and least squares") for name in ("potrf", "posv", "geqrf", "gels")),
]

# Only the drop-in has these: the names, their precisions, and the text for the docs' table.
BLAS = [
    (("gemm", "trsm", "syrk"), "sdcz", "[BLAS](porting.md#blas)"),
    (("herk",), "cz", "[BLAS](porting.md#blas)"),
    (("copy",), "sdcz", "[BLAS, on several cores](porting.md#numpy-and-scipy)"),
]
