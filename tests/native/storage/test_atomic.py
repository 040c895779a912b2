import errno
import os
import threading

import pytest

from lsi_core.storage.atomic import WriteError, replacing

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these are POSIX permissions and pipes")


def write(path, data=b"new"):
    with replacing(path) as file:
        file.write(data)


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), WriteError)],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, failure, seen):
    path = tmp_path / "model"
    path.write_bytes(b"old")
    with pytest.raises(seen), replacing(path) as file:
        file.write(b"half")
        raise failure
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("model", b"old")]


def test_a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own(tmp_path):
    (tmp_path / "usual").touch()
    (tmp_path / "private").touch(0o600)
    write(tmp_path / "new")
    write(tmp_path / "private")
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode
    assert (tmp_path / "private").stat().st_mode & 0o777 == 0o600


def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "target")
    write(tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "target").read_bytes() == b"new"


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=write, args=[pipe])
    writer.start()
    assert pipe.read_bytes() == b"new"
    writer.join()
    assert pipe.is_fifo()


@pytest.mark.parametrize(
    ("name", "cause"), [("absent/file", "no folder"), (".", "a folder"), ("x" * 300, "too long")]
)
def test_a_path_that_cannot_be_written_says_why(tmp_path, name, cause):
    with pytest.raises(WriteError, match=cause):
        write(tmp_path / name)
