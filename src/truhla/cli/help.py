"""Help that lists a game's presets and options when the command line names the game."""

from typing import Any

from typer.core import TyperCommand

from truhla.core.game import Game
from truhla.core.options import spelled
from truhla.registry import catalog, game_class


class GameCommand(TyperCommand):
    """Typer keeps the classes of its context and formatter private, hence `Any`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.meta["words"] = [word.lower() for word in args]
        return super().parse_args(ctx, args)

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        super().format_epilog(ctx, formatter)
        takes = {word for parameter in self.params for word in (*parameter.opts, parameter.metavar)}
        if not takes >= {"GAME", "--option"}:
            return
        if named := [word for word in ctx.meta.get("words", ()) if word in catalog()]:
            for title, rows in sections(game_class(named[0])).items():
                with formatter.section(title):
                    formatter.write_dl(rows)
        else:
            formatter.write_paragraph()
            formatter.write_text(f"`{ctx.command_path} GAME --help` adds that game's presets and options.")


def sections(game: type[Game]) -> dict[str, list[tuple[str, str]]]:
    presets = [(f"--rules {name}", preset.text.en) for name, preset in game.presets.items()]
    options = [
        (f"-o {name}={spelled(option.default)}", f"{option.text.en}: {option.allowed}")
        for name, option in game.declared().items()
    ]
    players = (f"--players {game.seats.default}", f"The number of players: {game.seats}")
    return {f"Presets of {game.name.en}": presets, "Its options, with their defaults": [players, *options]}
