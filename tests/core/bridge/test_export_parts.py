import pytest

from lsi_core import Model
from lsi_core.bridge import export
from lsi_core.bridge.session import Session
from lsi_core.exports.formats import File


def test_an_export_goes_on_after_a_module_that_it_needs_late_is_fetched(monkeypatch):
    missing = ["late"]

    def encoded(file, job):
        yield from (b"a", b"b")
        if missing:
            raise ModuleNotFoundError(name=missing.pop())
        yield b"c"

    monkeypatch.setattr(File, "encoded", encoded)
    monkeypatch.setattr(export, "_PART_BYTES", 1)
    session = Session(Model.fit(["oak elm", "elm fir"]))
    export.start(session, "word2vec", 0, {})
    assert [export.more(session)["data"] for _ in range(2)] == [b"a", b"b"]
    with pytest.raises(ModuleNotFoundError):
        export.more(session)
    assert export.more(session)["data"] == b"c"
