"""The model's methods for saving, loading and exporting."""

from typing import Self

from lsi_core.space.space import Space
from lsi_core.storage import model_file
from lsi_core.storage.atomic import PathLike


class Files(Space):
    save = model_file.save

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Open a `.lsi` file from Python, the command line or the page. It runs no code."""
        return cls.of(model_file.load(path))
