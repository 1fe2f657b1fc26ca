"""The least that a spreadsheet program would write."""

import io
import struct
import zipfile
from xml.sax.saxutils import escape

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def packed(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(sheets, first_row=1, first_column="A", hidden=()):
    """`hidden` holds the numbers of rows."""

    def cell(text, row, column):
        if not isinstance(text, str):
            return f'<c r="{chr(ord(first_column) + column)}{row}"><v>{text}</v></c>'
        return (
            f'<c r="{first_column[:-1]}{chr(ord(first_column[-1]) + column)}{row}" t="inlineStr">'
            f"<is><t>{escape(text)}</t></is></c>"
        )

    members, names, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        names += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
        links += (
            f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/s{n}.xml"/>'
        )
        body = "".join(
            f'<row r="{y}" hidden="{int(y in hidden)}">'
            f"{''.join(cell(text, y, x) for x, text in enumerate(row))}</row>"
            for y, row in enumerate(rows, first_row)
        )
        members[f"xl/worksheets/s{n}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
    book = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    members["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    members["xl/workbook.xml"] = (
        f'<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>'
    )
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return packed(members)


def ods(sheets, repeated=1, hidden=()):
    def cell(text):
        return (
            f'<table:table-cell table:number-columns-repeated="{repeated}" '
            f'office:value-type="string"><text:p>{escape(text)}</text:p></table:table-cell>'
        )

    def row(numbered):
        number, cells = numbered
        shows = "filter" if number in hidden else "visible"
        start = (
            f'<table:table-row table:number-rows-repeated="{repeated}" table:visibility="{shows}">'
        )
        return f"{start}{''.join(map(cell, cells))}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, enumerate(rows, 1)))}</table:table>'
        for name, rows in sheets.items()
    )
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )


def xlsb(sheets, first_row=1, hidden=()):
    """One sheet, in a file of binary records."""

    def record(kind, body=b""):
        start = bytes([kind]) if kind < 128 else bytes([kind & 127 | 128, kind >> 7])
        return start + bytes([len(body)]) + body

    def wide(text):
        return struct.pack("<I", len(text)) + text.encode("utf-16-le")

    ((name, rows),) = sheets.items()
    cells = b""
    for y, row in enumerate(rows, first_row):
        cells += record(0, struct.pack("<I7xB5x", y - 1, 0x10 if y in hidden else 0))
        for x, text in enumerate(row):
            cells += record(6, struct.pack("<I4x", x) + wide(text))
    link = f'<Relationship Id="r1" Type="{RELATIONS}/worksheet" Target="worksheets/s1.bin"/>'
    named = record(156, struct.pack("<II", 0, 1) + wide("r1") + wide(name))
    return packed(
        {
            "xl/workbook.bin": named + record(144) + record(157) + record(132),
            "xl/_rels/workbook.bin.rels": f"<Relationships>{link}</Relationships>",
            "xl/worksheets/s1.bin": record(148, bytes(16)) + record(145) + cells + record(146),
        }
    )


def xls(sheets, hidden=()):
    """One sheet, as a stream of records in a compound file."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def start(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def entry(title, kind, child, sector, size):
        title = f"{title}\0".encode("utf-16-le")
        return struct.pack(
            "<64sHBBiii36xiQ", title, len(title), kind, 1, -1, -1, child, sector, size
        )

    ((name, rows),) = sheets.items()
    named = struct.pack("<HBB", 0, len(name), 0) + name.encode()
    stream = start(5) + record(0x85, struct.pack("<I", 32 + len(named)) + named) + record(10)
    stream += start(16)
    for y, row in enumerate(rows):
        stream += record(0x208, struct.pack("<H10xI", y, 0x120 if y + 1 in hidden else 0x100))
        for x, text in enumerate(row):
            cell = struct.pack("<4HB", y, x, 0, len(text), 1) + text.encode("utf-16-le")
            stream += record(0x204, cell)
    stream = (stream + record(10)).ljust(4096, b"\0")
    head = bytes.fromhex("d0cf11e0a1b11ae1")
    head += struct.pack("<16x5H10x8i", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, -2, 0, -2, 0)
    chain = struct.pack("<10i", -3, -2, *range(3, 10), -2).ljust(512, b"\xff")
    folder = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
    return (head + bytes(4)).ljust(512, b"\xff") + chain + folder.ljust(512, b"\0") + stream
