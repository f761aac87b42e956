from celery import shared_task

from eventlog import broker, feed


@shared_task(name="operations.answer")
def answer(reply_to: str) -> None:
    feed.head()  # a worker that cannot reach the database is of no use
    broker.client().set(reply_to, 1, ex=60)
