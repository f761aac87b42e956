from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "teams"

    def ready(self) -> None:
        from accounts import tokens
        from teams import phones

        tokens.register(phones.KIND, phones.as_the_team)
