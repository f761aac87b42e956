from celery import shared_task

from games import judge


@shared_task(name="games.warm")
def warm(language: str) -> None:
    judge.warm(language)
