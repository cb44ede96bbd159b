"""A client for a club."""

from tests.support.server import Socket, Table


class Club:
    """`who` is a member's name, "organiser", any other token, or None."""

    def __init__(self, server, *names, made=None):
        made = made or server.request("POST", "/api/clubs", {"name": "Novákovi"}).json()
        self.server, self.id, self.key = server, made["id"], made["key"]
        self.tokens, self.ids = {"organiser": made["token"]}, {}
        for name in names:
            self.join(name)

    def at(self, server):
        """The same club, through another server."""
        other = Club(server, made={"id": self.id, "key": self.key, "token": None})
        other.tokens, other.ids = self.tokens, self.ids
        return other

    def request(self, method, path="", body=None, who="organiser", **query):
        return self.server.request(
            method, f"/api/clubs/{self.id}{path}", body, self.tokens.get(who, who), **query
        )

    def ok(self, method, path="", body=None, who="organiser", **query):
        response = self.request(method, path, body, who, **query)
        assert response.is_success, response.text
        return response.json()

    def refusal(self, method, path="", body=None, who="organiser", **query):
        response = self.request(method, path, body, who, **query)
        assert response.is_error, response.text
        return response.status_code, response.json()["error"]["code"]

    def join(self, name, **more):
        joined = self.ok("POST", "/members", {"name": name, **more}, None)
        self.ids[name], self.tokens[name] = joined["id"], joined["token"]

    def named(self, ids):
        return [name for member in ids for name, each in self.ids.items() if each == member]

    def table(self, game, *seats, sit=True, **more):
        """The first seat's member opens it. Its tokens go by seat, and "host" is the opener's."""
        kinds = [f"member:{self.ids[seat]}" if seat in self.ids else seat for seat in seats]
        made = self.ok("POST", "/tables", {"game": game, "seats": kinds, **more}, seats[0])
        return self.seated(made["id"], seats, sit, made["token"])

    def seated(self, table_id, names, sit=True, host=None):
        own = {seat: self.tokens[name] for seat, name in enumerate(names) if name in self.ids}
        table = Table(self.server, table_id, host, {**self.tokens, **own})
        for seat in own if sit else ():
            table.ok("POST", "/ready", who=seat)
        return table

    def duel(self, winner, loser, **more):
        table = self.table("draughts", winner, loser, **more)
        table.act(1, "resign")
        return table

    def wooden(self, members, winners, game="draughts", who="organiser", **more):
        ids = {
            "members": [self.ids[each] for each in members],
            "winners": [self.ids[each] for each in winners],
        }
        return self.ok("POST", "/results", {"game": game, **ids, **more}, who)

    def sums(self, **query):
        """Each name's games won, drawn and lost, the best first."""
        rows = self.ok("GET", "/standings", **query)["rows"]
        return {row["name"]: (row["won"], row["drawn"], row["lost"]) for row in rows}

    def tournament(self, game="draughts", system="swiss", names=None, **more):
        """The path of a new tournament."""
        members = [self.ids[name] for name in names or self.ids]
        body = {"game": game, "system": system, "members": members, **more}
        return f"/tournaments/{self.ok('POST', '/tournaments', body)['id']}"

    def socket(self, *who):
        url = f"ws{self.server.url[4:]}/api/clubs/{self.id}/ws"
        return Socket(url, tokens=[self.tokens.get(each, each) for each in who])
