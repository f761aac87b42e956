from uuid import UUID

from celery import shared_task

from games import changed_sheets, judge


@shared_task(name="games.warm")
def warm(language: str) -> None:
    judge.warm(language)


@shared_task(name="games.judge_ahead")
def judge_ahead(games: list[str]) -> None:
    for game in games:
        changed_sheets.add(UUID(game))
