class Hook:
    """A webhook, as its league's organizer manages it."""

    def __init__(self, club, url, **body):
        self.organizer = club.organizer
        made = club.organizer.post(f"{club.path}/webhooks", {"url": url, **body})
        self.secret, self.path = made["secret"], f"{club.path}/webhooks/{made['id']}"

    def deliveries(self, **filters):
        return self.organizer.all(f"{self.path}/deliveries", **filters)

    def outcomes(self):
        """Of the latest delivery's attempts."""
        return [each["status"] or each["error"] for each in self.deliveries()[0]["attempts"]]

    def resend(self, delivery):
        return self.organizer.post(f"{self.path}/deliveries/{delivery['id']}/resend")
