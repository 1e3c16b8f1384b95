"""What creatures do now and then, kept off the screens that every turn passes through."""

from collections.abc import Iterator, Sequence

from bot.referee.table import Table
from bot.views.controls import Lookup
from bot.views.editing import ChangeSide, EditSheet, Rename
from bot.views.effects import Effects
from bot.views.reach import AskReach
from bot.views.text import PAGE_LIMIT, flagged, trim
from bot.views.widgets import Button, Screen, back, in_rows
from rules.core.creature import Creature
from rules.core.marks import Mark


class More(Lookup, tag="more"):
    who: Mark

    def show(self, table: Table) -> Screen:
        table.require_running()
        game, actor = table.game, table.actor
        creatures = table.roster.acting(actor, self.who)
        lead, who = creatures[0], self.who
        in_reach = actor.gm or all(creature.party for creature in creatures)
        own = in_rows(
            *table.rules.prompt(game, actor, creatures, who).rare,
            Button("Effects…", Effects(who)) if in_reach and game.has_effects else None,
            Button("Edit numbers…", EditSheet(who))
            if in_reach and all(c.sheet == lead.sheet for c in creatures)
            else None,
        )
        rulings = in_rows(*_for_the_gm(table, creatures, who)) if actor.gm else ()
        text = trim([f"More for {flagged(creatures)}:"], PAGE_LIMIT, "the list")
        return Screen(text, (*own, *rulings, (back(who),)))


def _for_the_gm(table: Table, creatures: Sequence[Creature], who: Mark) -> Iterator[Button]:
    yield Button("Range…", AskReach(who))
    yield Button("Rename…", Rename(who))
    if table.rules.party.struct is table.rules.others.struct and not any(creature.secret for creature in creatures):
        if all(creature.party for creature in creatures):
            yield Button("Move to the others", ChangeSide(who, "others"))
        else:
            yield Button("Move to the party", ChangeSide(who, "party"))
    yield from table.rules.gm_rulings(table.game, table.actor, creatures)
