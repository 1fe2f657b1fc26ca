import pytest

from spacewar_arcade.workshop import inventory


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules/battleships/x1.yaml", "name: River\nships: faulty\n"),
        ("mods/m/themes/x1/theme.yaml", "name: River\nextends: pocket\n"),
        ("assets/wordlists/x1.txt", "# title: River\notter\nheron\n"),
    ],
)
def test_a_file_is_listed_by_its_name_before_it_is_read(home, write, name, text):
    path = write(name, text)
    [item] = [item for item in inventory.items(home.folders) if item.path == path]
    assert (item.reading, str(item.title)) == (None, "River")


def test_no_built_in_file_is_renamed_by_being_read(home, library):
    first_of_each_kind = {item.kind.name: item for item in inventory.items(home.folders)[::-1]}
    del first_of_each_kind["catalog"]  # It is slow to read, and is named by its language.
    for item in first_of_each_kind.values():
        unread = str(item.title)
        item.read(library)
        assert unread == str(item.title)
