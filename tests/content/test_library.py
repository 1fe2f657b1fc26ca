from spacewar_arcade.content.library import Library

NIGHT = "assets/skins/night.yaml"


def test_later_roots_win_file_by_file(home, write):
    assert Library.of(home.folders).find(NIGHT) == Library().find(NIGHT)
    late, _early = write(f"mods/Zeta/{NIGHT}", ""), write(f"mods/alpha/{NIGHT}", "")
    assert Library.of(home.folders).find(NIGHT) == late
    own = write(NIGHT, "")
    library = Library.of(home.folders)
    assert library.find(NIGHT) == own
    assert library.names("assets/skins/*.yaml").count(NIGHT) == 1
