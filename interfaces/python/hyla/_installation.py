"""Where the package's own programs and libraries are, and those of the wheels that it uses."""

import os
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).parent
COMMAND = PACKAGE / "bin/hyla"
LIBRARY = PACKAGE / "lib/libhyla.so.0"


def folders_of(package: str, *inner: str) -> list[str]:
    # Not by importing it: scipy_openblas32 would then take the place of SciPy's own LAPACK.
    spec = find_spec(package)
    places = (spec and spec.submodule_search_locations) or []
    return [os.path.join(place, folder) for place in places for folder in inner]


def lapack_folders() -> list[str]:
    return folders_of("scipy_openblas32", "lib")


def with_folders(variable: str, folders: list[str]) -> str:
    """The variable's list of folders, followed by those of these that it lacks."""
    return os.pathsep.join(dict.fromkeys(filter(None, [*os.environ.get(variable, "").split(os.pathsep), *folders])))


def tell_libhyla_of_other_wheels() -> None:
    folders = lapack_folders() + folders_of("nvidia", "cu13/lib", "cublas/lib")
    os.environ["HYLA_LIBRARY_PATH"] = with_folders("HYLA_LIBRARY_PATH", folders)
