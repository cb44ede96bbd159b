"""The answers that never change. The site holds them as files, so that the page need not wait for Python.

Building runs this with the site's own Python files and nothing else installed, as a browser will.
"""

import json
import sys

from truhla.core.state import Json
from truhla.core.text import languages
from truhla.desk.jobs import described
from truhla.desk.texts import page_texts, parts, served_by
from truhla.registry import catalog


def answers() -> Json:
    """`files` by their names, and why any game is `left_out`."""
    games, left_out = [], {}
    for game_id in catalog():
        try:
            games.append(described(game_id))
        except Exception as error:
            left_out[game_id] = str(error)
    files: Json = {"games": {"games": games}}
    for tag in languages():
        files[f"texts.{tag}"] = page_texts([tag])
        files |= {f"texts.{tag}.game.{game['id']}": page_texts([tag], game["id"]) for game in games}
        files |= {f"texts.{tag}.part.{part}": page_texts([tag], part=part) for part in parts()}
    return {"files": files, "languages": served_by(), "left_out": left_out}


def main() -> None:
    """A file takes the answers, since a plug-in may print."""
    with open(sys.argv[1], "w", encoding="utf-8") as file:  # noqa: PTH123
        json.dump(answers(), file)
