"""How much a request may hold."""

from typing import Annotated

from msgspec import Meta

JSON_BYTES = 64 * 1024
UPLOAD_BYTES = 5 * 1024 * 1024
MAX_INTEGER = 2**31 - 1

Name = Annotated[str, Meta(min_length=1, max_length=40, examples=["Ana"])]
Reason = Annotated[str, Meta(min_length=1, max_length=500, examples=["Miscounted round 3"])]
