"""What the worker holds between calls."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from lsi_core.base.errors import LsiError
from lsi_core.base.progress import Progress, silent
from lsi_core.space.space import Space

Function = TypeVar("Function", bound=Callable[..., Any])

EXPOSED: dict[str, Callable[..., Any]] = {}


@dataclass
class Session:
    """`held` is where an area keeps its own state, under its own name. A restart empties it."""

    current: Space | None = None
    progress: Progress = silent
    held: dict[str, Any] = field(default_factory=dict)

    @property
    def space(self) -> Space:
        if self.current is None:
            raise LsiError("There is no model yet. Add documents and press Analyse.")
        return self.current

    @space.setter
    def space(self, space: Space) -> None:
        self.current = space


def exposed(function: Function) -> Function:
    """Let the page call `function(session, **parameters)` as "module.function"."""
    EXPOSED[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function
