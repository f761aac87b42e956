from celery import shared_task

from mail import sending


@shared_task(name="mail.send_due")
def send_due() -> None:
    sending.SENDERS.start()
