"""Tools for working on the project. Those in folders run as `python -m scripts.FOLDER.NAME`."""
