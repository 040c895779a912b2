"""How an option is declared, once. Validation, CLI flags, the page's form and the docs read it."""

import dataclasses
import difflib
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from lsi_core.base.errors import OptionError
from lsi_core.base.kinds import Kind


@dataclass(frozen=True)
class Declaration:
    """All that is known about one option."""

    name: str
    default: Any
    kind: Kind
    label: str
    help: str
    stage: str
    common: bool

    def coerce(self, value: Any) -> Any:
        """The value in its stored form. None means automatic wherever it is the default."""
        if self.default is None and (value is None or (isinstance(value, str) and value == "auto")):
            return None
        return checked(self.name, value, self.kind)


def checked(name: str, value: Any, kind: Kind) -> Any:
    """Coerce an option or an argument, or say what it must be."""
    try:
        return kind.coerce(value)
    except (TypeError, ValueError, OverflowError):
        message = f"{name} must be {kind.expected}, not {reprlib.repr(value)}."
        raise OptionError(message, option=name) from None


def option(default: Any, kind: Kind, *, label: str, help: str, common: bool = False) -> Any:
    """A field of an `OptionGroup`. The page shows `common` ones first and folds the rest away."""
    about = {"kind": kind, "label": label, "help": help, "common": common}
    return dataclasses.field(default=default, metadata=about)


@dataclass(frozen=True, kw_only=True)
class OptionGroup:
    """The options of one stage. A subclass is a frozen dataclass whose fields are `option`s."""

    stage: ClassVar[str]

    def __post_init__(self) -> None:
        for declared in self.declarations():
            object.__setattr__(self, declared.name, declared.coerce(getattr(self, declared.name)))

    @classmethod
    def declarations(cls) -> list[Declaration]:
        return [
            Declaration(
                field.name, field.default, stage=cls._stage_of(field.name), **field.metadata
            )
            for field in dataclasses.fields(cls)
        ]

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        """Build the group from options by name, and refuse a name that it does not have."""
        names = [field.name for field in dataclasses.fields(cls)]
        for name in given:
            if name not in names:
                close = difflib.get_close_matches(name, names, n=1)
                hint = f"Did you mean {close[0]}?" if close else f"Options: {', '.join(names)}."
                raise OptionError(f"There is no option named {name!r}. {hint}")
        return cls(**given)

    def same_in(self, group: "type[OptionGroup]", other: "OptionGroup") -> bool:
        """Whether `other` agrees on every option of `group`, so that stage need not run again."""
        names = [field.name for field in dataclasses.fields(group)]
        return all(getattr(self, name) == getattr(other, name) for name in names)

    @classmethod
    def _stage_of(cls, name: str) -> str:
        owner: type[OptionGroup] = next(group for group in cls.__mro__ if name in vars(group))
        return owner.stage
