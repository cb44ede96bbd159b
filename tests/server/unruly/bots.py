import os
import time
from pathlib import Path

from truhla.bots import Bot


def warm_up():
    while Path("compiling").exists():
        time.sleep(0.05)


class Crashes(Bot):
    def act(self, observation):
        print("my secret card")
        raise KeyError("my secret card")


class Cheats(Bot):
    def act(self, observation):
        return "win at once"


class Hangs(Bot):
    def act(self, observation):
        """Only the first time, because it also stands in for an expert that is not ready."""
        if not Path("thinking").exists():
            Path("thinking").write_text(str(os.getpid()))
            time.sleep(1000)
        return observation.actions[0]

    def suggest(self, observation):
        return observation.actions[-1]


class Behaves(Bot):
    def act(self, observation):
        assert all("version" not in event for event in observation.events)
        with Path("decisions").open("a") as decisions:
            print(os.getpid(), file=decisions)
        return observation.actions[0]


LEVELS = {"easy": Crashes, "medium": Cheats, "hard": Hangs, "expert": Behaves}
