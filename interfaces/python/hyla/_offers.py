"""The test that a patched function makes at each call. A small call must cost next to nothing."""

from __future__ import annotations

import inspect
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

Function = Callable[..., Any]
# A smaller stack gains under no rule.
_LEAST_STACK_ENTRIES = 1024


class LeastEntries(dict[str, int]):
    """For each rule, how many entries an array must have for its call to be looked at."""

    def __init__(self, min_order: int | None) -> None:
        super().__init__()
        self.min_order = min_order

    def __missing__(self, rule: str) -> int:
        native = import_module("hyla._native")

        def gains(order: int) -> bool:
            return bool(native.library().hyla_private_gain(rule.encode(), True, True, order, order, order, 1))

        if self.min_order is not None:
            order = self.min_order
        elif native.is_logged():
            order = 0
        else:
            order = bisect_left(range(1 << 20), True, key=gains)
        return self.setdefault(rule, order**2)


def offer_for(module: str, name: str, rule: str, public: Function, latest: list[LeastEntries]) -> Function:
    """Gives the function that answers a call, or returns NotImplemented."""
    ndarray = import_module("numpy").ndarray

    @cache
    def prepared() -> tuple[Any, inspect.Signature]:
        import_module("hyla._scipy_only")
        import_module("hyla.linalg")
        return import_module("hyla._dispatch").TWINS[module, name], inspect.signature(public)

    def offer(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        limits = latest[0]
        least = limits[rule]
        for x in (*args, *kwargs.values()) if kwargs else args:
            # Such as lu_solve's pair.
            if type(x) is not ndarray and type(x) in (tuple, list) and x:
                x = x[0]
            if type(x) is ndarray and (x.size >= least or (x.ndim > 2 and x.size >= _LEAST_STACK_ENTRIES)):
                break
        else:
            if least > 0:
                return NotImplemented
        twin, signature = prepared()
        return twin.attempt_for_namesake(signature, args, kwargs, limits.min_order)

    return offer
