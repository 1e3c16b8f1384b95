"""The players' screens and controls in Pathfinder. None of them depends on how a Hide or a Sneak went."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from bot.games.pf2e.words import describe
from bot.referee.table import Table
from bot.spotting import hiding
from bot.spotting import tracker as spotting_tracker
from bot.spotting.placing import AskCover
from bot.spotting.words import hiding_or_not, standing_line
from bot.views.aiming import Aim
from bot.views.choosing import Chooser
from bot.views.controls import Action, Lookup
from bot.views.text import PAGE_LIMIT, flagged, signed, trim
from bot.views.widgets import Button, Prompt, Screen, Tracker, back, in_rows
from rules.core.actor import Actor
from rules.core.creature import alike
from rules.core.marks import NOBODY, Mark
from rules.core.outcome import Outcome
from rules.pf2e import diversion, seeking, stealth
from rules.pf2e.events import Deed, Kind
from rules.pf2e.game import Pf2e
from rules.pf2e.sight import Cover
from rules.pf2e.state import Figure
from rules.pf2e.strike import flat_dc, strike
from rules.spotting.rolls import PLAIN, Throw
from rules.spotting.state import Board

_COLOUR = 0xB8862F
_KINDS: dict[Kind, str] = {
    "melee": "Melee",
    "ranged": "Ranged",
    "spell": "Spell",
    "area": "Area",
    "reaction": "Reaction",
}

Aimed = Literal["seek", "divert"]

_AIMED: dict[Aimed, str] = {"seek": "Seek", "divert": "Create a Diversion"}


class AskStealth(Lookup, tag="pf2e.stealth.ask"):
    deed: Literal["hide", "sneak", "avoid-notice"]
    who: Mark = NOBODY
    cover: Cover | Literal[""] = ""

    def show(self, table: Table) -> Screen:
        game = table.playing(Pf2e)
        hiders, sneaking = game.roster.acting(table.actor, self.who), self.deed == "sneak"
        for hider in hiders if self.deed == "avoid-notice" else ():
            stealth.check_may_avoid_notice(game, table.actor, hider)
        who = table.mark(hiders)
        rolls = (
            Button(self.deed.replace("-", " ").title(), Stealth(who, self.deed, self.cover), "primary"),
            Button("Sneak across open ground", Stealth(who, "sneak-in-the-open", self.cover)) if sneaking else None,
            StealthWith(who, self.deed, self.cover).button(table),
        )
        return hiding.before_rolling(table, hiders, AskStealth(self.deed, who), self.cover, *rolls)


class Stealth(Action, tag="pf2e.stealth"):
    who: Mark
    deed: Deed
    cover: Cover | Literal[""]

    def act(self, table: Table, throw: Throw = PLAIN) -> Outcome:
        game, cover = table.playing(Pf2e), self.cover or None
        if self.deed == "hide":
            return stealth.hide(game, table.actor, self.who, throw, cover)
        if self.deed == "avoid-notice":
            return stealth.avoid_notice(game, table.actor, self.who, throw, cover)
        return stealth.sneak(game, table.actor, self.who, throw, cover, in_the_open=self.deed != "sneak")


class StealthWith(hiding.RollForm, tag="pf2e.stealth.form"):
    title = "Roll Stealth"
    deed: Deed
    cover: Cover | Literal[""]

    @property
    def may_be_blind(self) -> bool:
        return stealth.is_secret_check(self.deed)

    def roll(self, table: Table, throw: Throw, values: dict[str, Any]) -> Outcome:
        return Stealth(self.who, self.deed, self.cover).act(table, throw)


class AskSeekOrDivert(Lookup, tag="pf2e.among.ask"):
    """For a Seek or a diversion that is limited to some of the other side."""

    deed: Aimed
    who: Mark
    targets: Mark = NOBODY

    def show(self, table: Table) -> Screen:
        chosen = table.marked(self.targets)
        targets = table.mark(chosen)
        menus = Chooser(table.roster, table.actor, _opponents(table, self.who), self, "targets", chosen).menus()
        buttons = in_rows(
            Button(_AIMED[self.deed], SeekOrDivert(self.deed, self.who, targets), "primary"),
            SeekOrDivertWith(self.who, self.deed, targets).button(table),
            back(self.who),
        )
        text = f"{_AIMED[self.deed]}, against {flagged(chosen) or 'the whole other side, unless you tick some'}."
        actors = table.roster.acting(table.actor, self.who)
        notes = _deception(actors) if self.deed == "divert" else ()
        return Screen(trim([text, *notes], PAGE_LIMIT, "the menus"), (*menus, *buttons))


class SeekOrDivert(Action, tag="pf2e.among"):
    deed: Aimed
    who: Mark = NOBODY
    targets: Mark = NOBODY

    def act(self, table: Table, throw: Throw = PLAIN) -> Outcome:
        action = seeking.seek if self.deed == "seek" else diversion.divert
        return action(table.playing(Pf2e), table.actor, self.who, throw, self.targets)


class SeekOrDivertWith(hiding.RollForm, tag="pf2e.among.form"):
    title = "Roll"
    deed: Aimed
    targets: Mark

    @property
    def may_be_blind(self) -> bool:
        return self.deed == "seek"

    def roll(self, table: Table, throw: Throw, values: dict[str, Any]) -> Outcome:
        return SeekOrDivert(self.deed, self.who, self.targets).act(table, throw)


class AskPointOut(Lookup, tag="pf2e.point.ask"):
    who: Mark

    def show(self, table: Table) -> Screen:
        chooser = Chooser(table.roster, table.actor, _opponents(table, self.who), PointOut(self.who), "targets")
        return Screen("👉 Point out whom? It counts as speaking.", (*chooser.one_tap(), (back(self.who),)))


class PointOut(Action, tag="pf2e.point"):
    who: Mark
    targets: Mark = NOBODY

    def act(self, table: Table) -> Outcome:
        return seeking.point_out(table.playing(Pf2e), table.actor, self.who, self.targets)


class Unhide(Action, tag="pf2e.unhide"):
    who: Mark
    spoke: bool

    def act(self, table: Table) -> Outcome:
        return seeking.unhide(table.playing(Pf2e), table.actor, self.who, self.spoke)


class Strike(Action, tag="pf2e.strike"):
    who: Mark
    targets: Mark
    kind: Kind

    def act(self, table: Table) -> Outcome:
        return strike(table.playing(Pf2e), table.actor, self.who, self.targets, self.kind)


def tracker(board: Board) -> Tracker:
    return spotting_tracker.tracker(_usual(NOBODY), _COLOUR, board)


def standing(game: Pf2e, figure: Figure) -> str:
    hidden = "has made a diversion" if figure.diverting and not figure.hidden else hiding_or_not(figure)
    return standing_line(game, figure, hidden, describe(figure.sheet))


def prompt(game: Pf2e, actor: Actor, figures: Sequence[Figure], who: Mark) -> Prompt:
    hide, sneak, seek, attack = _usual(who)
    if any(map(game.is_hiding_in_public, figures)):
        likely = (sneak._replace(style="primary"), attack, hide, seek)
    else:
        likely = (hide._replace(style="primary"), sneak, seek, attack)
    afterwards = hiding.after_attack(figures, who)
    may_avoid_notice = all(stealth.may_avoid_notice(game, actor, figure) for figure in figures)
    rare = (
        Button("Point Out…", AskPointOut(who)),
        Button("Create a Diversion…", AskSeekOrDivert("divert", who)),
        Button("Seek in an area…", AskSeekOrDivert("seek", who)),
        *([Button("Avoid Notice…", AskStealth("avoid-notice", who))] if may_avoid_notice else []),
        Button("Speak", Unhide(who, spoke=True)),
        Button("Act in the open", Unhide(who, spoke=False)),
    )
    return Prompt("", likely, (Button("Cover", AskCover(who)),), afterwards + rare, afterwards)


def targets(game: Pf2e, actor: Actor, attackers: Sequence[Figure]) -> Iterator[str]:
    """What a Strike would face. How the GM's creatures perceive the party is for the GM."""
    if len(attackers) > 1 or not (actor.gm or attackers[0].party):
        return
    [attacker] = attackers

    def faces(target: Figure, close: bool) -> str:
        state = game.state(attacker, target, close, acting=True)
        dc = flat_dc(game, attacker, target, close, acting=True)
        if state == "undetected":
            return "undetected: guess the square"
        return f"{'concealed' if state == 'observed' else state}: DC {dc} flat check" if dc else "observed"

    opposed = [each for each in game.roster.visible_to(actor) if each.party != attacker.party]
    for (ranged, melee), group in alike(opposed, lambda each: (faces(each, False), faces(each, True))).items():
        yield f"-# {flagged(group)} · {ranged}{'' if melee == ranged else f'; in melee, {melee}'}"
    if diverters := [each for each in opposed if each.pair(attacker) == "diverted"]:
        yield f"-# The diversion of {flagged(diverters)} counts only against a reaction, as a Strike ends it first."


def attacks(game: Pf2e, actor: Actor, attackers: Sequence[Figure], who: Mark, chosen: Mark) -> Prompt:
    return hiding.kinds_of_attack({label: Strike(who, chosen, kind) for kind, label in _KINDS.items()})


def _usual(who: Mark) -> tuple[Button, Button, Button, Button]:
    return (
        Button("Hide", AskStealth("hide", who)),
        Button("Sneak", AskStealth("sneak", who)),
        Button("Seek", SeekOrDivert("seek", who)),
        Button("Strike", Aim(who)),
    )


def _deception(diverters: Sequence[Figure]) -> Iterator[str]:
    """It is +0 on a sheet that was given none, which may well be wrong."""
    for modifier, group in alike(diverters, lambda each: each.sheet.deception).items():
        advice = "" if modifier else " To change that, press **Back**, **More…** and **Edit numbers…**."
        yield f"-# {flagged(group)}: Deception {signed(modifier)}.{advice}"


def _opponents(table: Table, who: Mark) -> list[Figure]:
    lead = table.playing(Pf2e).roster.acting(table.actor, who)[0]
    return [each for each in table.roster.visible_to(table.actor) if each.party != lead.party]
