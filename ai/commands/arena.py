"""The `arena` command."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit

from ai.commands.batches import INTERRUPTED, Matches, Scheduler, Workers, until_interrupted
from artillery.cli import match_options as given
from artillery.cli.arguments import trust
from artillery.cli.output import AsJson, column, print_json, say
from artillery.rules.options import HUMAN
from levels.files import BadInput

if TYPE_CHECKING:
    from ai.arena.report import Report


def arena_command(
    context: Context,
    bots: Annotated[list[str], Argument(metavar="BOT BOT...", callback=trust)],
    matches: Matches = 20,
    worms: given.Worms = 4,
    seed: given.Seed = "1",
    style: given.Style = None,
    size: given.Size = None,
    source: given.MapPath = None,
    level: given.LevelName = None,
    scheme: given.SchemeName = None,
    mode: given.Mode = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play each pairing of bots so many times, with sides alternating."""
    players = [context.obj.check(bot) for bot in bots]
    if len(players) < 2 or HUMAN in players:
        raise BadInput("an arena needs two or more bots, and no humans")
    base = given.match_options(None, worms, seed, style, size, source, level, scheme, mode)
    from ai.arena.report import report
    from ai.arena.tournament import fixtures, hold, labels

    bouts = fixtures(players, matches, base)
    played = until_interrupted(hold(bouts, context.obj, workers or -1, scheduler), len(bouts))
    (print_json if as_json else _tell)(report(labels(players), played))
    if len(played) < len(bouts):
        raise Exit(INTERRUPTED)


def _tell(results: "Report") -> None:
    for each in results.pairings:
        low, high = each.interval
        interval = f"{low:.0%} to {high:.0%}"
        say(f"{each.bot} against {each.against}: {each.win_rate:.0%} of {each.matches} ({interval})")
    say(f"Draws: {results.draws}. Wins by the side that moved first: {results.first_seat_wins}.", "")
    blank, *names = column(["", *results.styles])
    say(f"{blank}  wins rating hits damage   own crates travel distance height sheltered think ms")
    for name, (bot, style) in zip(names, results.styles.items(), strict=True):
        say(
            f"{name} {results.wins[bot]:>5} {results.ratings[bot]:>6} {style.hit_rate:>4.0%}"
            f" {style.damage:>6.1f} {style.own_damage_share:>5.1%} {style.crates:>6.2f} {style.travel:>6.0f}"
            f" {style.distance:>8.0f} {style.height:>6.0f} {style.sheltered:>9.0%}"
            f" {style.think_ms:>4.0f}/{style.think_ms_95:.0f}"
        )
    for bot, style in results.styles.items():
        for shares in (style.intents, style.weapons):
            say(f"{bot}: " + ", ".join(f"{name} {share:.0%}" for name, share in shares.items()))
        if style.failures:
            say(f"{bot} failed, and passed {style.failures} of its {style.turns} turns.")
