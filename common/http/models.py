from django.db import models


class Receipt(models.Model):
    """Proof that a request with an Idempotency-Key succeeded. Never holds a reply or a token."""

    key = models.CharField(primary_key=True, max_length=64)  # hashed, with its caller
    caller = models.UUIDField()
    request = models.CharField(max_length=64)  # a keyed hash
    made = models.TextField()  # JSON: ids and counts
    created = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
