import io

import openpyxl


def workbook(**sheets):
    """An xlsx file. Each row is a list of cells, or one cell."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row if isinstance(row, list) else [row])
    book.save(out := io.BytesIO())
    return out.getvalue()
