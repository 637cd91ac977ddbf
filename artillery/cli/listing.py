"""The `list` command."""

from typer import Context

from artillery.cli.output import AsJson, print_json, say
from artillery.rules.options import MODES
from artillery.rules.schemes import scheme_names
from artillery.rules.weapons import weapon_names
from levels.level import lesson_names, level_names
from levels.styles import style_names
from levels.themes import theme_names


def list_command(context: Context, as_json: AsJson = False) -> None:
    """Name the weapons, schemes, styles, themes, levels, lessons, modes, bots and commanders."""
    names = {
        "weapons": weapon_names(),
        "schemes": scheme_names(),
        "styles": style_names(),
        "themes": theme_names(),
        "levels": level_names(),
        "lessons": lesson_names(),
        "modes": list(MODES),
        "bots": context.obj.players(),
        "commanders": context.obj.commanders(),
    }
    if as_json:
        print_json(names)
    else:
        say(*(f"{kind:<11} {', '.join(each)}" for kind, each in names.items()))
