"""The players' screens in 4e."""

from functools import lru_cache
from typing import get_args

from bot.views.controls import (
    Button,
    Link,
    Menu,
    Prompt,
    Screen,
    in_rows,
    paged_menu,
    sole,
    who_menu,
)
from bot.views.dnd4e.words import cover_name
from bot.views.text import bold, roll_call, signed
from rules.actor import Actor
from rules.creature import Names, names_of
from rules.dnd4e.events import Kind
from rules.dnd4e.state import Cover, Dnd4e, Figure, Sheet

COVERS: dict[str, Cover] = {cover_name(cover).capitalize(): cover for cover in get_args(Cover)}


_KINDS: dict[Kind, str] = {
    "melee": "Melee",
    "ranged": "Ranged",
    "close": "Close",
    "area": "Area",
    "magic-missile": "Magic Missile",
    "opportunity": "Opportunity",
}


def sheet(sheet: Sheet) -> str:
    skills = f"Stealth {signed(sheet.stealth)}, Perception {signed(sheet.perception)}"
    return f"{skills}, passive {sheet.passive_perception}"


def own(game: Dnd4e, figure: Figure) -> str:
    hiding = "in plain sight" if figure.hidden is None else f"**HIDDEN {figure.hidden}**"
    aware = f"**AWARE {figure.aware}** ({'passive' if figure.rolled_aware is None else 'rolled'})"
    cover = cover_name(game.cover_of(figure))
    return f"{bold(figure.name)}: {hiding} · {aware} · {cover}\n-# {sheet(figure.sheet)}"


def prompt(figures: list[Figure]) -> Prompt:
    hidden = any(figure.hidden is not None for figure in figures)
    searching = any(figure.rolled_aware is not None for figure in figures)
    return _prompt(sole(names_of(figures)), hidden, searching)


@lru_cache(maxsize=512)
def _prompt(who: str, hidden: bool, searching: bool) -> Prompt:
    attack = Button("Attack", Link("4e.aiming", who=who), "primary" if hidden else "secondary")
    hide = Button("Hide again" if hidden else "Hide", Link("4e.hiding", who=who), "secondary" if hidden else "primary")
    perceive = Button("Perceive", Link("4e.perceive", who=who))
    more = [Button("Cover", Link("4e.covering", who=who))]
    if hidden:
        more.append(Button("Stop hiding", Link("4e.unhide", who=who)))
    if searching:
        more.append(Button("Stop searching", Link("4e.passive", who=who)))
    return Prompt(rows=((attack, hide, perceive) if hidden else (hide, perceive, attack),), more=tuple(more))


def hiding(game: Dnd4e, actor: Actor, who: Names, cover: Names) -> Screen:
    """Asks before it rolls, because how far the hider moved changes the score."""
    candidates, figures = _choice(game, actor, who)
    names = names_of(figures)
    link = Link("4e.hiding", who=sole(names))
    if not names:
        return Screen("🥷 Who hides?", who_menu(link, candidates, names))
    covers = " or ".join(sorted({cover_name(game.cover_of(figure)) for figure in figures}))
    roll = link._replace(action="4e.hide")
    rows = (
        *who_menu(link, candidates, names),
        # Nothing is chosen at first, so that a hider who has the scene's cover goes on following the scene.
        Menu(f"With {covers}", link._replace(key="cover"), tuple(COVERS), cover),
        (
            Button("Hide", roll._replace(arg="0"), "primary"),
            Button("Hide after moving 3+ squares (−5)", roll._replace(arg="3")),
        ),
    )
    return Screen(f"🥷 {roll_call(names)}: check the cover, then roll.", rows)


def covering(game: Dnd4e, actor: Actor, who: Names) -> Screen:
    candidates, figures = _choice(game, actor, who)
    names = names_of(figures)
    buttons = (Button(label, Link("4e.cover", label, who=sole(names))) for label in COVERS)
    text = f"🧱 {roll_call(names)}: what cover now?" if names else "🧱 Whose cover changes?"
    return Screen(text, (*who_menu(Link("4e.covering"), candidates, names), *in_rows(*buttons)))


def aiming(game: Dnd4e, actor: Actor, who: Names, chosen: Names, page: int) -> Screen:
    candidates, figures = _choice(game, actor, who)
    names = names_of(figures)
    party = figures[0].party if figures else not actor.gm
    others = [figure for figure in game.roster.visible_to(actor) if figure.name != sole(names)]
    targets = names_of(sorted(others, key=lambda figure: figure.party == party))
    if not targets:
        return Screen("There is nobody to attack yet.")
    link = Link("4e.aiming", page=page, who=sole(names))
    chosen = targets if len(targets) == 1 else chosen
    menu, turn = paged_menu(Menu("Target", link._replace(key="target"), targets, chosen, many=True))
    kinds = [
        Button(
            label,
            Link("4e.attack", kind, who=link.who),
            "primary" if kind in ("melee", "ranged") else "secondary",
        )
        for kind, label in _KINDS.items()
    ]
    ask = f"what kind of attack on {_targets(menu.chosen)}?" if menu.chosen else "pick the target."
    rows = (*who_menu(link, candidates, names), menu, *in_rows(*(kinds if menu.chosen and names else ()), *turn))
    return Screen(f"⚔️ {roll_call(names)}: {ask}" if names else "⚔️ Who attacks whom?", rows)


def new_scene(game: Dnd4e, actor: Actor) -> Screen:
    actor.require_gm("change the scene")
    buttons = (Button(label, Link("4e.scene", label)) for label in COVERS)
    return Screen("🎬 A new scene clears all hiding, searching and cover. What cover does it give?", in_rows(*buttons))


def _targets(chosen: Names) -> str:
    return bold(chosen[0]) if len(chosen) == 1 else f"the {len(chosen)} targets"


def _choice(game: Dnd4e, actor: Actor, who: Names) -> tuple[Names, list[Figure]]:
    """Whom the screen offers, and whom it has chosen."""
    roster = game.roster
    at_hand = roster.at_hand(actor)
    figures = roster.acting(actor, who) if who or not at_hand else roster.usual(actor)
    return tuple(dict.fromkeys(names_of(at_hand + figures))), figures
