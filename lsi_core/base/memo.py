"""Results kept for as long as the immutable object that they were derived from."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

Owner = TypeVar("Owner")
Value = TypeVar("Value")
Arguments = ParamSpec("Arguments")


def remembered(
    function: Callable[Concatenate[Owner, Arguments], Value],
) -> Callable[Concatenate[Owner, Arguments], Value]:
    """Keep the latest result on the first argument. Other arguments but `progress` are its key."""

    @wraps(function)
    def recall(owner: Owner, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        memo: dict[object, tuple[Any, Value]] = vars(owner).setdefault("_memo", {})
        key = (args, {name: value for name, value in kwargs.items() if name != "progress"})
        if function not in memo or memo[function][0] != key:
            memo[function] = (key, function(owner, *args, **kwargs))
        return memo[function][1]

    return recall
