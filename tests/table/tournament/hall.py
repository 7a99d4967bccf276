"""Organisers and players without a browser: they make the calls that a tournament's pages make."""

from tests.support.programs import wait_until
from tests.table.people import Person

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou"]


class Visitor(Person):
    """`attempt`, `do` and `get` are for an online game, as for any Person."""

    screen = "player"

    def __init__(self, server, name=None, tournament=None, cookie=None):
        super().__init__(server, name, cookie)
        self.server, self.tournament = server, tournament

    def ask(self, verb, key=None, **body):
        headers = {"Idempotency-Key": key} if key else {}
        return self.http.post(f"{self.root}/{verb}", json=body, headers=headers)

    def tell(self, verb, key=None, **body):
        response = self.ask(verb, key, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def fetch(self, part):
        return self.http.get(f"{self.root}/{part}")

    def sees(self, screen=None):
        return self.fetch(screen or self.screen).raise_for_status().json()

    @property
    def root(self):
        return f"/api/tournaments/{self.tournament}"

    def table(self):
        return self.sees()["tables"][-1]

    def report(self, scores, **more):
        return self.ask("report", **where(self.table()), result={"scores": scores, **more})

    def play(self):
        self.game = self.tell("play", **where(self.table()))["game"]


class Organiser(Visitor):
    screen = "desk"

    def __init__(self, server, names=(), cookie=None, **setup):
        super().__init__(server, cookie=cookie)
        setup = {"game": "hornochsen", "table_size": 4, "names": "\n".join(names), **setup}
        response = self.http.post("/api/tournaments", json=setup)
        assert response.status_code == 200, response.text
        self.tournament = response.json()["id"]

    def phone(self, name):
        player = Visitor(self.server, name, self.tournament)
        player.tell("join", name=name)
        return player

    def phones(self, names):
        return {name: self.phone(name) for name in names}

    def heat(self):
        return self.sees()["heats"][-1]

    def start(self):
        heat = self.heat()
        self.tell("start", heat=heat["heat"], draft=heat["draft"])
        return self.heat()["tables"]

    def begin_heat(self, **wishes):
        """Seats the next heat and starts it. Returns its tables."""
        self.tell("seat", **wishes)
        return self.start()

    def settle(self, *tables):
        """These tables, or all of the last heat, by `scores_at`."""
        for table in tables or self.heat()["tables"]:
            self.tell("result", **where(table), result={"scores": scores_at(table)})

    def wait_for_status(self, table, status):
        def look():
            found = self.sees()["heats"][table["heat"] - 1]["tables"][table["table"] - 1]
            return found["status"] == status and found

        return wait_until(look, f"table {table['table']} to be {status}")


def where(table):
    return {"heat": table["heat"], "table": table["table"]}


def scores_at(table):
    """The earlier in the alphabet, the better."""
    return {name: 3 + 5 * place for place, name in enumerate(sorted(table["players"]))}
