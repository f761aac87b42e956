"""A file for the browser to save."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def attachment(content: bytes, media_type: str, title: str, extension: str) -> HttpResponse:
    filename = f"{slugify(title, allow_unicode=True) or 'wordnight'}.{extension}"
    disposition = content_disposition_header(True, filename)
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(content, content_type=media_type, headers=headers)
