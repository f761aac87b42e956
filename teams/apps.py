from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "teams"

    def ready(self) -> None:
        from accounts import tokens
        from games import directory
        from teams import membership, phones

        tokens.register(phones.KIND, phones.as_the_team)
        directory.seat_sharers.append(membership.teams_of)
