import io
import re
import tracemalloc
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from fishtable.sheets import read_sheet
from tests.sheets.samples import GAME, ROWS, as_workbook, refusal, repacked, saved

NUMBERED = [[int(cell) if cell.isdigit() else cell for cell in row] for row in ROWS]
WORKBOOK = as_workbook(Friday=NUMBERED)


def test_a_workbook_is_the_same_game_as_its_csv():
    assert read_sheet(WORKBOOK) == GAME


def test_merged_rounds_formatted_text_and_a_table_away_from_the_corner_are_read():
    book = openpyxl.Workbook()
    tab = book.active
    tab["B2"] = "Friday"
    for row, cells in enumerate(NUMBERED, 4):
        for column, value in enumerate(cells, 26):
            tab.cell(row, column, value)
    for row in (5, 8, 11):
        tab.merge_cells(f"Z{row}:Z{row + 2}")
    tab["AA5"] = CellRichText(TextBlock(InlineFont(b=True), "M"), "ia")
    assert read_sheet(saved(book)) == GAME


def test_shared_strings_and_prefixed_names_are_read():
    strings = sorted({cell for row in ROWS for cell in row})
    rows = "".join(
        "<x:row>"
        + "".join(f'<x:c t="s"><x:v>{strings.index(c)}</x:v></x:c>' for c in row)
        + "</x:row>"
        for row in ROWS
    )
    assert read_sheet(with_shared_strings(strings, rows)) == GAME


def with_shared_strings(strings, rows):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr(
            "xl/workbook.xml",
            '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="1"/></sheets></workbook>',
        )
        parts.writestr(
            "xl/_rels/workbook.xml.rels",
            '<Relationships><Relationship Id="1" Type="a/worksheet" Target="tabs/a.xml"/>'
            '<Relationship Id="2" Type="a/sharedStrings" Target="/xl/s.xml"/></Relationships>',
        )
        items = "".join(f"<si><t>{text}</t><rPh><t>aid</t></rPh></si>" for text in strings)
        parts.writestr("xl/s.xml", f"<sst>{items}</sst>")
        parts.writestr(
            "xl/tabs/a.xml",
            f'<x:worksheet xmlns:x="x"><x:sheetData>{rows}</x:sheetData></x:worksheet>',
        )
    return file.getvalue()


def test_the_tab_with_the_game_is_found_among_others():
    assert read_sheet(as_workbook(Notes=[["Bring snacks"]], Game=NUMBERED, Empty=[])) == GAME


def test_of_two_games_one_must_be_chosen():
    data = as_workbook(Friday=NUMBERED, Sunday=NUMBERED[:4])
    assert "'Friday', 'Sunday' could each be the game" in refusal(data)
    assert len(read_sheet(data, tab="sunday").rounds) == 1
    assert "No tab is called 'Monday'" in refusal(data, tab="Monday")


def test_a_name_that_was_taken_for_a_formula_is_text():
    data = as_workbook(Game=[ROWS[0], [1, "=1+1", "egg"], [1, 7, "egg"]])
    assert read_sheet(data).players == ["=1+1", "7"]


def test_a_refusal_names_the_row_that_the_spreadsheet_shows():
    assert refusal(as_workbook(Game=[[], [], ROWS[0], [], [1, "Mia", "maki"]])).startswith("Row 5")


def add_rows(rows):
    return repacked(
        WORKBOOK, "sheet1", lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>")
    )


def understated(workbook):
    """Every part claims to be 100 bytes long."""
    return re.sub(rb"(PK\x01\x02.{20}).{4}", rb"\1d" + b"\0\0\0", workbook, flags=re.DOTALL)


OVERSIZED = {
    "padding": lambda: add_rows(b" " * 20_000_000),
    "padding that is not declared": lambda: understated(add_rows(b" " * 20_000_000)),
    "countless rows": lambda: add_rows(b"<row/>" * 300_000),
    "a far-off cell": lambda: add_rows(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "one string many times": lambda: with_shared_strings(
        ["x" * 1999], ("<x:row>" + '<x:c t="s"><x:v>0</x:v></x:c>' * 100 + "</x:row>") * 50
    ),
    "entities": lambda: repacked(
        WORKBOOK, "sheet1", lambda xml: b'<!DOCTYPE a [<!ENTITY e "egg">]>' + xml
    ),
}


@pytest.mark.parametrize("way", OVERSIZED)
def test_a_small_workbook_cannot_ask_for_much_memory(way):
    data = OVERSIZED[way]()
    tracemalloc.start()
    try:
        message = refusal(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert re.search("far more than|damaged|200 columns", message)
    assert peak < 10_000_000


def test_a_workbook_that_was_cut_short_is_refused():
    assert "damaged" in refusal(WORKBOOK[:2000])
