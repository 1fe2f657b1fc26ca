"""Tools for mod authors and translators, which the command line and the Mods screen share."""
