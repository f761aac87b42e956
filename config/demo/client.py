from typing import Any

import httpx
from django.core.management.base import CommandError

Json = Any


class Client:
    """Someone who calls the API: a player, an organizer, or the public."""

    def __init__(self, http: httpx.Client, token: str = "", id: str = "", name: str = "") -> None:
        self.http, self.token, self.id, self.name = http, token, id, name

    def guest(self, name: str) -> "Client":
        player = self.post("/players", {"name": name, "listed": True})
        return Client(self.http, player["token"], player["id"], player["name"])

    def get(self, path: str, **query: Any) -> Json:
        return self._call("GET", path, params=query)

    def post(self, path: str, body: Json = None) -> Json:
        return self._call("POST", path, json=body)

    def put(self, path: str, body: Json) -> Json:
        return self._call("PUT", path, json=body)

    def _call(self, method: str, path: str, **options: Any) -> Json:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            response = self.http.request(method, f"/api/v1{path}", headers=headers, **options)
        except httpx.HTTPError as error:
            raise CommandError(f"Cannot reach {self.http.base_url}: {error}") from None
        if not response.is_success:
            raise CommandError(
                f"{method} {path} gave {response.status_code}: {response.text[:300]}"
            )
        return response.json()
