"""A party that visitors reach inside the test's own process."""

from tests.support.visitors import Visitor


class Classroom:
    def __init__(self):
        self.host = Visitor()
        made = self.host.ok("POST", "/parties")
        self.id, self.pin = made["id"], made["pin"]

    def attempt(self, visitor, type, **fields):
        return visitor.api("POST", f"/parties/{self.id}/commands", type=type, **fields)

    def order(self, visitor, type, **fields):
        return visitor.ok("POST", f"/parties/{self.id}/commands", type=type, **fields)

    def join(self, visitor, name):
        self.order(visitor, "join", name=name)
        return visitor

    def state(self, visitor):
        return visitor.ok("GET", f"/parties/{self.id}")

    def names(self):
        return [each["name"] for each in self.state(self.host)["standings"]]
