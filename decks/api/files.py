from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse

from common.http.callers import Caller
from common.http.downloads import InLanguage, answer_in
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.spreadsheets import XLSX_TYPE
from decks import access, importing
from decks.api.shapes import ImportOptions
from decks.document import DeckDocument
from decks.exporting import download
from decks.importing import ImportReport
from decks.models import Deck


class ImportCards(Endpoint):
    @operation("import_cards", needs=access.EDIT)
    def post(
        self, caller: Caller, once: Once, deck: Deck, query: ImportOptions, upload: UploadedFile
    ) -> ImportReport:
        """Add the cards in a CSV, TSV, xlsx, JSON or text file to the draft.

        All or nothing: a 400 lists every error with its `row`. Cards that the deck already has are
        counted in `duplicates`; `cards` are the new ones. Where it is not plain which column holds
        the cards, the 400 has the file's `layout`, and `column` chooses one.
        """
        data, filename = query.read(upload), upload.name or ""
        reading = importing.read_cards(
            data,
            filename,
            deck.needs,
            column=query.column,
            header_row=query.header_row,
        )
        visible = access.editable(caller)
        if query.dry_run:
            return importing.preview(deck, reading, visible)[1]
        return once.make_in_bulk(
            ImportReport, lambda: importing.import_cards(deck, reading, caller.id, visible)
        )


class ExportCsv(Endpoint):
    @operation("export_deck_csv", needs=access.EDIT, produces="text/csv")
    def get(self, caller: Caller, deck: Deck) -> HttpResponse:
        """Download the draft as CSV."""
        return download(deck, "csv")


class ExportXlsx(Endpoint):
    @operation("export_deck_xlsx", needs=access.EDIT, produces=XLSX_TYPE)
    def get(self, caller: Caller, deck: Deck) -> HttpResponse:
        """Download the draft as a workbook."""
        return download(deck, "xlsx")


class ExportJson(Endpoint):
    @operation("export_deck_json", needs=access.EDIT)
    def get(self, caller: Caller, deck: Deck) -> DeckDocument:
        """Download the draft as JSON."""
        return download(deck, "json")  # type: ignore[return-value]


class ExportPdf(Endpoint):
    @operation("export_deck_pdf", needs=access.EDIT, produces="application/pdf")
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: InLanguage
    ) -> HttpResponse:
        """Download the draft as cards and answer sheets to print."""
        answer_in(request, query.lang)
        return download(deck, "pdf")
