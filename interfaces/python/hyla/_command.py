"""Starts the `hyla` command, which is a program inside the package."""

import os
import signal
import sys
from typing import NoReturn

from hyla._installation import COMMAND, lapack_folders, tell_libhyla_of_other_wheels, with_folders


def become_command(arguments: list[str]) -> NoReturn:
    tell_libhyla_of_other_wheels()
    # The other subcommands are linked with the wheel's LAPACK. A user's program must not see it.
    if arguments[:1] != ["run"]:
        os.environ["LD_LIBRARY_PATH"] = with_folders("LD_LIBRARY_PATH", lapack_folders())
    # Python ignores these, and a program would inherit that.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    os.execv(COMMAND, ["hyla", *arguments])


def run_command() -> NoReturn:
    become_command(sys.argv[1:])
