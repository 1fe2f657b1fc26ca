import os

import pytest

from spacewar_arcade.storage.files import write_atomically


def test_a_failed_write_leaves_the_old_file_and_no_litter(write, folder, monkeypatch):
    path = write("save", "old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert path.read_text("utf-8") == "old"
    assert list(folder.iterdir()) == [path]
