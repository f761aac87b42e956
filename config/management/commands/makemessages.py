from typing import Any

from django.core.management.commands import makemessages

_NOT_SOURCE = ["benchmarks", "build", "dist", "examples", "node_modules", "tests", "tools"]


class Command(makemessages.Command):
    help = "Bring the catalogues up to date with the source: Django's, and then the pages'."

    # A guess at a changed message's translation is more often wrong than helpful.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        options |= {"ignore_patterns": _NOT_SOURCE, "add_location": "file", "no_obsolete": True}
        options["all"] = not options["locale"]
        super().handle(*args, **options | {"domain": "django"})
        self.xgettext_options = [*self.xgettext_options, "-kt", "-ktn:1,2", "-ktc:1c,2"]
        super().handle(*args, **options | {"domain": "djangojs"})
