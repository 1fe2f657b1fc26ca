import os

from spacewar_arcade.storage import scratch


def test_a_folder_in_use_is_left_alone_and_goes_with_its_owner(tmp_path):
    with scratch.scratch_folder(tmp_path) as folder:
        (folder / "work").write_text("half")
        os.utime(folder.parent, (0, 0))
        scratch.clear_abandoned(tmp_path)
        assert (folder / "work").read_text() == "half"
    assert list(tmp_path.iterdir()) == []


def test_a_folder_with_no_lock_yet_is_cleared_only_once_it_is_old(tmp_path):
    folder = tmp_path / ".spacewar-arcade-abc.tmp"
    folder.mkdir()
    scratch.clear_abandoned(tmp_path)
    assert folder.exists()
    os.utime(folder, (0, 0))
    scratch.clear_abandoned(tmp_path)
    assert not folder.exists()


def test_only_old_half_written_files_are_cleared(write, folder):
    old = write(f"saves/.{'a' * 32}.tmp", "")
    being_written = write(f"saves/.{'b' * 32}.tmp", "")
    the_users_own = write("saves/.notes.tmp", "")
    os.utime(old, (0, 0))
    os.utime(the_users_own, (0, 0))
    scratch.clear_half_written(folder)
    assert set(old.parent.iterdir()) == {being_written, the_users_own}
