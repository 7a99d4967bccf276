import random


class Ways(random.Random):
    """Makes choices and remembers them, so that a test can tell what it has reached."""

    def __init__(self, seed):
        super().__init__(seed)
        self.taken = set()

    def choose(self, options):
        self.taken.add(choice := self.choice(list(options)))
        return choice

    def maybe(self, way, chance=0.3):
        if is_so := self.random() < chance:
            self.taken.add(way)
        return is_so
