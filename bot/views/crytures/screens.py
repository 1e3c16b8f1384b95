"""The players' screens in Crytures.

A button on the tracker only asks. The private one that acts carries the creature's count of deeds, so
that a second press of it is refused.
"""

from bot.views.controls import (
    Button,
    Field,
    Form,
    Link,
    Menu,
    Prompt,
    Screen,
    in_rows,
    paged_menu,
    sole,
    who_menu,
)
from bot.views.text import bold, columns, percent, plural, roll_call
from rules.actor import Actor
from rules.creature import Names, names_of
from rules.crytures.actions import Turn, named, on_turn, starts_combat
from rules.crytures.pool import chance
from rules.crytures.state import (
    DISTRACTION_DIFFICULTY,
    Crytures,
    EnemySheet,
    Figure,
    Sheet,
)

_DIFFICULTIES = (4, 6, 8, 10)
"""What a player's odds are worked out against, whatever the real one is."""
_AGAINST = [f"vs {difficulty}" for difficulty in _DIFFICULTIES]


def turn_buttons(who: str = "", combat: bool = False) -> tuple[Button, ...]:
    sneaking = (
        Button("Move", Link("crytures.moving", who=who), "primary"),
        Button("Distract", Link("crytures.distracting", who=who)),
        Button("Freeze", Link("crytures.freezing", who=who)),
    )
    always = (
        Button("Attack", Link("crytures.aiming", who=who)),
        Button("End turn", Link("crytures.ending", who=who)),
    )
    return always if combat else sneaking + always


def actions_left(majors: int, minors: int) -> str:
    if majors + minors >= 2:
        return "no action left"
    return "Minor left" if majors else "Major or Minor left" if minors else "Major and Minor left"


def sheet(sheet: Sheet | EnemySheet) -> str:
    if isinstance(sheet, EnemySheet):
        return f"Awareness {sheet.awareness}, Initiative {sheet.initiative_dice}d10"
    skills = f"Reflexes {sheet.reflexes}, Stealth {sheet.stealth}, Legerdemain {sheet.legerdemain}"
    return f"Agility {sheet.agility}, Sense {sheet.sense}, {skills}, Speed {sheet.speed}"


def own(game: Crytures, figure: Figure) -> str:
    initiative = f"Initiative {figure.initiative}" if figure.placed else "no Initiative yet"
    text = f"{bold(figure.name)}: {initiative}{' · frozen' * figure.frozen}\n-# {sheet(figure.sheet)}"
    return f"{text}\n{_odds(figure.sheet)}" if isinstance(figure.sheet, Sheet) and game.state != "aware" else text


def prompt(game: Crytures, figures: list[Figure]) -> Prompt:
    who = sole(names_of(figures))
    if figures and not any(figure.party for figure in figures):
        return Prompt(more=(Button("Attack", Link("crytures.aiming", who=who)),) if game.round else ())
    if not who or not game.may_act(figure := figures[0]):
        return Prompt()
    return Prompt(
        f"-# {bold(who)}: {actions_left(figure.majors, figure.minors)}.", (turn_buttons(who, game.state == "aware"),)
    )


def _odds(sheet: Sheet) -> str:
    rows = (
        [str(spaces), *(percent(chance(sheet.move_dice, difficulty, spaces)) for difficulty in _DIFFICULTIES)]
        for spaces in range(1, sheet.speed + 1)
    )
    table = columns([["Spaces", *_AGAINST], *rows])
    dice = plural(sheet.move_dice, "die", "dice")
    return f"The chance of a clean Stealth Move with {dice}, by Difficulty:\n{table}"


def moving(figure: Figure, sheet: Sheet) -> Screen:
    spaces = range(1, sheet.speed + 1)
    buttons = (Button(plural(count, "space"), _deed("crytures.move", figure, count), "primary") for count in spaces)
    return Screen(f"👣 How far does {bold(figure.name)} move? {_odds(sheet)}", in_rows(*buttons))


def distracting(figure: Figure, sheet: Sheet) -> Form:
    odds = percent(chance(sheet.distraction_dice, DISTRACTION_DIFFICULTY, 1))
    fields = (
        Field("direction", "Which way?", "towards the stables", required=False),
        Field("item", "What do you throw? It is spent", "a pebble", required=False),
    )
    return Form(f"Distraction: {odds} to succeed", _deed("crytures.distract", figure), fields)


def freezing(figure: Figure, sheet: Sheet) -> Screen:
    chances = [percent(chance(sheet.freeze_dice, difficulty, 1)) for difficulty in _DIFFICULTIES]
    table = columns([_AGAINST, chances])
    text = f"🧊 A good Freeze lets {bold(figure.name)} end this turn exposed. The chance, by Difficulty:\n{table}"
    return Screen(text, ((Button("Freeze", _deed("crytures.freeze", figure), "primary"),),))


def aiming(game: Crytures, actor: Actor, who: Names, chosen: Names, page: int) -> Screen:
    attackers = named(game, actor, who)
    lead, names = attackers[0], names_of(attackers)
    if lead.party:
        on_turn(game, actor, Turn(names), sneaking=False)
    targets = names_of(figure for figure in game.roster.known() if figure.party != lead.party)
    if not targets:
        return Screen("There is nobody to attack yet.")
    link = Link("crytures.aiming", page=page, who=sole(names))
    chosen = targets if len(targets) == 1 else chosen
    menu, turn = paged_menu(Menu("Target", link._replace(key="target"), targets, chosen, many=True))
    results = [
        Button(result.title(), _deed("crytures.attack", lead, result)._replace(who=link.who), "primary")
        for result in ("miss", "hit", "crit")
        if menu.chosen
    ]
    ask = "what did you roll at the table?" if menu.chosen else "pick the target."
    return Screen(f"⚔️ {roll_call(names)}: {ask}", (*who_menu(link, names, names), menu, *in_rows(*results, *turn)))


def ending(game: Crytures, actor: Actor, turn: Turn) -> Screen:
    figure, _ = on_turn(game, actor, turn, sneaking=False)
    risky = starts_combat(game, figure, "exposed")
    buttons = (
        Button("In Cover", _deed("crytures.end", figure, "cover"), "primary"),
        Button("Obscured", _deed("crytures.end", figure, "obscured"), "primary"),
        Button("Exposed", _deed("crytures.exposing" if risky else "crytures.end", figure, "exposed")),
    )
    return Screen(f"⏹️ Where does {bold(figure.name)} end the turn?", (buttons,))


def exposing(game: Crytures, actor: Actor, turn: Turn) -> Screen:
    figure, _ = on_turn(game, actor, turn, sneaking=False)
    confirm = Button("Yes, start combat", _deed("crytures.end", figure, "exposed"), "danger")
    text = f"🚨 If {bold(figure.name)} ends the turn exposed, the enemies become Aware and combat begins. Go on?"
    return Screen(text, ((confirm, Button("Back", Link("crytures.ending", who=figure.name))),))


def _deed(action: str, figure: Figure, detail: object = "") -> Link:
    return Link(action, f"{figure.deeds},{detail}", who=figure.name)
