"""Choosing who attacks whom, in any game that has attacks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.referee.table import Table
from bot.views.choosing import Chooser
from bot.views.controls import Control, Home, Lookup
from bot.views.text import PAGE_LIMIT, briefly, flagged, trim
from bot.views.widgets import MENU_LIMIT, Button, Rows, Screen, back, in_rows
from rules.core.creature import Creature
from rules.core.marks import NOBODY, Mark
from rules.core.roster import NoCreature


class Aim(Lookup, tag="aim"):
    who: Mark = NOBODY
    targets: Mark = NOBODY

    def show(self, table: Table) -> Screen:
        table.require_running()
        at_hand = table.game.at_hand(table.actor)
        if not self.who and not at_hand:
            raise NoCreature(table.actor.gm)
        attackers = table.roster.acting(table.actor, self.who, at_hand) if self.who or len(at_hand) == 1 else []
        return _aiming(table, attackers, table.marked(self.targets))


class Choose(Lookup, tag="choose"):
    """The whole list, for when the buttons will not do."""

    field: Literal["who", "targets"]
    to_attack: bool
    who: Mark = NOBODY
    targets: Mark = NOBODY

    def show(self, table: Table) -> Screen:
        attackers = table.marked(self.who)
        if self.field == "who":
            candidates = sorted(table.roster.playable(table.actor), key=lambda creature: creature.party)
        else:
            candidates = _possible_targets(table, attackers)
        chosen = table.marked(getattr(self, self.field))
        who, targets = table.mark(attackers), table.mark(table.marked(self.targets))
        onward: Control = Aim(who, targets) if self.to_attack else Home(who)
        chooser = Chooser(table.roster, table.actor, candidates, onward, self.field, chosen)
        # A choice may span several menus, and then only Done ends it.
        again = Choose(self.field, self.to_attack, who, targets)
        menus = (replace(chooser, control=again) if len(candidates) > MENU_LIMIT else chooser).menus()
        question = "Who acts?" if self.field == "who" else "Who is attacked?"
        text = trim([question, f"Chosen: {flagged(chosen) or 'nobody yet'}."], PAGE_LIMIT, "the menus")
        return Screen(text, (*in_rows(*chooser.copies()), *menus, (Button("Done", onward, "primary"),)))


def next_attacker(table: Table, attackers: Sequence[Creature], targets: Sequence[Creature]) -> Rows:
    """The next monster's attack on the same targets then takes two taps, and a late second tap does nothing."""
    heading = f"-# Who attacks {briefly(targets)} next?"
    return (heading, *attacker_rows(table, attackers, Aim(targets=table.mark(targets))))


def _aiming(table: Table, attackers: Sequence[Creature], targets: Sequence[Creature]) -> Screen:
    targets = [target for target in targets if [target] != attackers]
    opponents = _opponents(table, attackers)
    if not targets and len(opponents) == 1:
        targets = opponents
    aim = Aim(table.mark(attackers), table.mark(targets))
    rows = attacker_rows(table, attackers, aim)
    if not attackers or not table.rules.attacks:
        return Screen("⚔️ Who attacks?", (*rows, (back(),)))
    prompt = table.rules.attacks(table.game, table.actor, attackers, aim.who, aim.targets)
    lines = [f"⚔️ {flagged(attackers)} on {flagged(targets)}" if targets else f"⚔️ {flagged(attackers)}"]
    lines += table.rules.targets(table.game, table.actor, attackers)
    if any(attacker.secret for attacker in attackers):
        lines.insert(0, "⚠️ An attack that goes ahead reveals a secret attacker.")
    kinds: Rows = (prompt.text, *in_rows(*prompt.likely)) if targets else ()
    rows += (*target_rows(table, attackers, targets, aim), *kinds, (back(aim.who),))
    return Screen(trim(lines, PAGE_LIMIT, "the menus"), rows)


def attacker_rows(table: Table, chosen: Sequence[Creature], control: Control) -> Rows:
    """The actor's own creatures, or the GM's if it is for those that they act."""
    own = table.roster.owned_by(table.actor)
    plays_own = not table.actor.gm or (chosen and set(chosen) <= set(own))
    candidates = own if plays_own else [each for each in table.roster.creatures if each.owner is None] + own
    if len(candidates) < 2 and plays_own:
        return ()
    buttons = Chooser(table.roster, table.actor, candidates, control, "who", chosen).buttons()
    whole_list = Choose("who", isinstance(control, Aim), table.mark(chosen), getattr(control, "targets", NOBODY))
    return in_rows(*buttons, Button("Choose…", whole_list))


def target_rows(table: Table, attackers: Sequence[Creature], chosen: Sequence[Creature], aim: Aim) -> Rows:
    possible, opponents = _possible_targets(table, attackers), _opponents(table, attackers)
    if not possible:
        return ("-# You know of no creature to attack yet.",)
    buttons = Chooser(table.roster, table.actor, opponents, aim, "targets", chosen).buttons()
    whole_list = Button("Other targets…", Choose("targets", True, aim.who, aim.targets)) if possible != chosen else None
    return ("-# Attack whom?", *in_rows(*buttons, whole_list))


def _possible_targets(table: Table, attackers: Sequence[Creature]) -> list[Creature]:
    """The other side first."""
    others = [each for each in table.roster.visible_to(table.actor) if [each] != attackers]
    return sorted(others, key=lambda each: bool(attackers) and each.party == attackers[0].party)


def _opponents(table: Table, attackers: Sequence[Creature]) -> list[Creature]:
    visible = table.roster.visible_to(table.actor)
    return [each for each in visible if attackers and each.party != attackers[0].party and each not in attackers]
