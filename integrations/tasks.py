from celery import shared_task

from integrations import dispatch


@shared_task(name="integrations.send_due")
def send_due() -> None:
    dispatch.SENDERS.start()
