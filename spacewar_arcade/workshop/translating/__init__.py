"""Tools for translators: the template, new catalogs, merging, coverage and sharing."""
