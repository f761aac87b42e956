"""A browser in which no page can fail unseen."""


class WatchedBrowser:
    """Notes every uncaught error and unhandled rejection, in every tab and frame."""

    def __init__(self, chromium):
        self._chromium = chromium
        self.errors = []

    def new_context(self, **options):
        context = self._chromium.new_context(**options)
        context.on("weberror", self._note)
        return context

    def close(self):
        for context in self._chromium.contexts:
            context.close()

    def _note(self, thrown):
        where = thrown.page.url if thrown.page else "a closed page"
        self.errors.append(f"{thrown.error.stack or thrown.error.message} on {where}")
