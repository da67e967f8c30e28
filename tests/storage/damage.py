"""Spoiling a database, and seeing that nothing else was spoilt."""

from tests.storage.files import query


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def zero_page(path, page):
    ((size,),) = query(path, "PRAGMA page_size")
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def damage_table(path, name):
    ((page,),) = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    zero_page(path, page)
