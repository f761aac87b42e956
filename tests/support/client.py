"""Calling the API, the same way in-process and over real HTTP."""

import json
from contextlib import contextmanager


class Client:
    """Someone with a token, or without. Paths are under /api/v1.

    `get`, `post` and the rest expect success and return the JSON. `send` returns any response.
    """

    def __init__(self, http, token=None, id=None, name=None):
        self.http, self.token, self.id, self.name = http, token, id, name

    def send(self, method, path, body=None, *, headers=None, **options):
        url = path if path.startswith("http") else f"/api/v1{path}"
        return self.http.request(method, url, json=body, headers=self._headers(headers), **options)

    def call(self, method, path, body=None, **options):
        response = self.send(method, path, body, **options)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def refusal(self, method, path, body=None, **options):
        """The status and code of a request that must fail."""
        response = self.send(method, path, body, **options)
        assert response.headers["Content-Type"] == "application/problem+json", response.text
        return response.status_code, response.json()["code"]

    def get(self, path, **params):
        return self.call("GET", path, params=params or None)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def put(self, path, body=None, **options):
        return self.call("PUT", path, body, **options)

    def patch(self, path, body=None, **options):
        return self.call("PATCH", path, body, **options)

    def delete(self, path, body=None, **options):
        return self.call("DELETE", path, body, **options)

    def all(self, path, **params):
        """Every result of a list, across its pages."""
        page = self.get(path, **params)
        return page["results"] + (self.all(page["next"]) if page["next"] else [])

    @contextmanager
    def stream(self, path, headers=None, **params):
        """Server-sent events, as an iterator of their data."""
        url, headers = f"/api/v1{path}", self._headers(headers)
        with self.http.stream("GET", url, headers=headers, params=params) as response:
            assert response.status_code == 200, response.read()
            yield (
                json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:")
            )

    def _headers(self, extra):
        return ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (extra or {})


class Api(Client):
    """An anonymous client that can also make others."""

    def __init__(self, http, token_for):
        super().__init__(http)
        self._token_for = token_for

    def guest(self, name="Ana", listed=True):
        """Listed, so that a test can read a leaderboard by name."""
        return Client(self.http, **self.post("/players", {"name": name, "listed": listed}))

    def guests(self, *names):
        return [self.guest(name) for name in names]

    def holder(self, token):
        me = Client(self.http, token).get("/me")
        return Client(self.http, token, me["id"], me["name"])

    def staff(self, role, name=None):
        """An organizer, curator or admin."""
        return self.holder(self._token_for(name or role, role))
