"""One game, and ways to save it."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from fishtable.errors import SheetError
from fishtable.sheets import read_sheet

FILES = Path(__file__).parent / "files"
PLAIN = (FILES / "plain.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(PLAIN)))
GAME = read_sheet(PLAIN.encode())


def read(text):
    return read_sheet(text.encode())


def refusal(data, **options):
    with pytest.raises(SheetError) as refused:
        read_sheet(data.encode() if isinstance(data, str) else data, **options)
    return str(refused.value)


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    return saved(book)


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def repacked(workbook, part, change):
    """The workbook, with `change` applied to the bytes of one part."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        assert any(part in name for name in old.namelist())
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return file.getvalue()
