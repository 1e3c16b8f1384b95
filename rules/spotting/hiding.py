"""Coming out of hiding, and being put into it."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from rules.core.actor import Actor
from rules.core.names import clean_text
from rules.core.outcome import Outcome
from rules.core.questions import Ask
from rules.core.refusal import Refusal, Stale
from rules.spotting import attacks, events
from rules.spotting.game import AnySpotting
from rules.spotting.scores import SCORE, BlindScore, OpenScore, PrivateScore, Score
from rules.spotting.state import Hider

Hidden = Annotated[int, Ask("Hidden", "Puts it in hiding with this score", SCORE)]


def unhide(game: AnySpotting, actor: Actor, who: str | None, reason: str | None = None) -> Outcome:
    named, word = game.roster.acting(actor, who), game.words.hiding
    hiders = [figure for figure in named if figure.hidden]
    if not hiders:
        raise Refusal(f"{named[0].name} is not {word}." if len(named) == 1 else f"None of them is {word}.")
    outcome = Outcome(actor, hiders)
    come_out(game, hiders, outcome, clean_text("A reason", reason))
    return outcome


def come_out(game: AnySpotting, hiders: Sequence[Hider], outcome: Outcome, reason: str = "") -> None:
    outcome.announce_known(hiders, partial(events.Unhid, word=game.words.hiding, reason=reason))
    for hider in hiders:
        hider.hidden = None


def stay_hidden(game: AnySpotting, actor: Actor, who: str, after: int) -> Outcome:
    """Give back what an attack cost. Some powers do so on a miss, which is known only afterwards.

    `after` is `attacks_made` as it stood when this was offered.
    """
    attackers = game.roster.acting(actor, who)
    hiders = [attacker for attacker in attackers if attacker.can_hide_again]
    if not hiders or attacks.attacks_made(attackers) != after:
        raise Stale("It is too late to stay hidden: something else has happened since that attack.")
    for hider in hiders:
        hider.hide_again()
    outcome = Outcome(actor, hiders)
    outcome.announce_known(hiders, partial(events.StayedHidden, word=game.words.hidden))
    return outcome


def rule_hidden(game: AnySpotting, figures: Sequence[Hider], total: int, outcome: Outcome) -> None:
    # The table is told if it would otherwise go on believing something: that there is no score, or an open one.
    misled = [each for each in figures if not each.secret and isinstance(each.hidden, OpenScore | None)]
    outcome.announce_known(misled, partial(events.RuledHidden, word=game.words.hiding))
    for figure in figures:
        figure.hidden, figure.fell_short = ruled_score(game, figure, total), False


def ruled_score(game: AnySpotting, figure: Hider, total: int) -> Score:
    """A ruling is no roll, so it is not for the table even where rolls are."""
    return BlindScore(total) if game.audience(figure) == "blind" else PrivateScore(total)
