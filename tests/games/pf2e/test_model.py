"""Random actions, against a model that keeps every pair and reads the rules one line at a time."""

import random
from copy import deepcopy
from dataclasses import dataclass, field

import pytest

from rules.core import game as shared
from rules.core import reach
from rules.core.outcome import Outcome
from rules.core.refusal import Refusal
from rules.pf2e import diversion, events, seeking, stealth
from rules.pf2e.game import Pf2e
from rules.pf2e.sight import COVERS, SENSES
from rules.pf2e.state import Sheet
from rules.pf2e.strike import strike
from rules.spotting import placing
from rules.spotting.rolls import Throw
from tests.rules.helpers import gm, heard, named

OBSERVED, HIDDEN, UNDETECTED = range(3)
NAMES = ["observed", "hidden", "undetected"]
DEEDS = ["hide", "hide", "sneak", "sneak", "avoid", "seek", "divert", "point", "speak", "show", "strike", "place"]
DEEDS += ["rule", "range", "against", "enter"]
SENSE_LISTS = [
    "",
    "",
    "low-light vision",
    "darkvision",
    "scent",
    "echolocation",
    "tremorsense (precise)",
    "scent (vague)",
]


@dataclass(eq=False)
class Creature:
    name: str
    party: bool
    skill: int
    senses: str
    cover: str = "none"
    light: str = "bright"
    invisible: bool = False
    last: tuple | None = None
    tried: set = field(default_factory=set)


def bonus(cover):
    return {"standard": 2, "greater": 4}.get(cover, 0)


def grade(total, dc, die):
    steps = 3 if total - dc >= 10 else 2 if total >= dc else 1 if dc - total < 10 else 0
    return max(min(steps + {20: 1, 1: -1}.get(die, 0), 3), 0)


class Model:
    def __init__(self):
        self.creatures, self.stored, self.source, self.ranges, self.against = [], {}, {}, {}, {}
        self.unearned = set()
        """The pairs that are undetected by invisibility alone."""

    def foes(self, creature):
        return [each for each in self.creatures if each.party != creature.party]

    def apart(self, one, other):
        return self.ranges.get(frozenset((one, other)), "normal")

    def cover(self, seen, observer):
        return self.against.get((seen, observer), seen.cover)

    def senses(self, seen, observer, close=False):
        """Unobservable, concealed, screened, and sensed imprecisely."""
        close = close or self.apart(seen, observer) == "close"
        precise = close and observer.senses in ("echolocation", "tremorsense (precise)")
        dark = seen.light == "dark" and observer.senses != "darkvision"
        dim = seen.light == "dim" and observer.senses not in ("darkvision", "low-light vision")
        unobservable = not precise and (seen.invisible or dark)
        concealed = not precise and (self.cover(seen, observer) == "concealed" or dim)
        screened = unobservable or concealed or self.cover(seen, observer) in ("standard", "greater")
        return unobservable, concealed, screened, close and observer.senses == "scent"

    def state(self, seen, observer, close=False):
        state = self.stored[seen, observer]
        stealthy = (seen.last or seen.invisible) and not self.source.get((seen, observer))
        if self.apart(seen, observer) == "away" and (state or stealthy):
            return UNDETECTED
        unobservable, _, screened, sensed = self.senses(seen, observer, close)
        state = state if screened or self.source[seen, observer] else OBSERVED
        state = max(state, HIDDEN) if unobservable else state
        return min(state, HIDDEN) if sensed else state

    def put(self, seen, observer, state, source=None):
        self.stored[seen, observer], self.source[seen, observer] = state, source if state else None
        self.unearned.discard((seen, observer))

    def settle(self):
        for seen in self.creatures:
            in_the_open = seen.cover in ("none", "lesser") and seen.light == "bright" and not seen.invisible
            if seen.last and in_the_open and not any(ruled is seen for ruled, _ in self.against):
                seen.last = None
        for seen, observer in self.stored:
            visible = (seen, observer) in self.unearned and not seen.invisible
            if visible or (not self.source[seen, observer] and not self.senses(seen, observer)[2]):
                self.put(seen, observer, OBSERVED)

    def meet(self, seen, observer):
        state = UNDETECTED if seen.invisible else OBSERVED
        if seen.last:
            sneaked, total, die = seen.last
            success = grade(total, 10 + observer.skill, die)
            state = min(success, UNDETECTED) if sneaked else max(state, HIDDEN) if success >= 2 else state
        self.put(seen, observer, state)
        if seen.invisible and not (seen.last and (sneaked or success >= 2)):
            self.unearned.add((seen, observer))

    def enter(self, creature):
        for foe in self.foes(creature):
            self.put(creature, foe, OBSERVED)
            self.meet(foe, creature)
        self.creatures.append(creature)

    def begin(self, actor=None):
        """All diversions end but that actor's."""
        for (seen, observer), source in self.source.items():
            if source == "diversion" and seen is not actor:
                self.put(seen, observer, OBSERVED)

    def roll(self, actor, die, cover, sneaking, crossed=False, fresh=False):
        self.begin(actor)
        start = {foe: UNDETECTED if fresh else self.state(actor, foe) for foe in self.foes(actor)}
        before = {foe: bonus(self.cover(actor, foe)) for foe in [None, *self.foes(actor)]}
        actor.cover = cover
        bonuses = {foe: bonus(self.cover(actor, foe)) for foe in before}
        if sneaking and not fresh:
            bonuses = {foe: 0 if crossed else min(size, before[foe]) for foe, size in bonuses.items()}
        actor.last = (sneaking, die + actor.skill + bonuses[None], die)
        for foe in self.foes(actor):
            if self.source[actor, foe] == "ruling" or fresh:
                self.source[actor, foe] = None
            success, screened = grade(die + actor.skill + bonuses[foe], 10 + foe.skill, die), self.senses(actor, foe)[2]
            if not sneaking and screened and success >= 2:
                self.put(actor, foe, max(self.stored[actor, foe], HIDDEN))
            elif sneaking and start[foe]:
                self.put(actor, foe, min(success, UNDETECTED) if screened else OBSERVED)

    def seek(self, actor, die):
        self.begin()
        for foe in self.foes(actor):
            success = grade(die + actor.skill, 10 + foe.skill + bonus(self.cover(foe, actor)), die)
            if self.state(foe, actor) and success >= 2 and self.apart(foe, actor) != "away":
                whole = success == 3 or (foe, actor) in self.unearned
                self.put(foe, actor, OBSERVED if whole else self.state(foe, actor) - 1)

    def divert(self, actor, die):
        self.begin(actor)
        for foe in self.foes(actor):
            if self.state(actor, foe) == OBSERVED and self.apart(foe, actor) != "away":
                if grade(die + actor.skill, 10 + foe.skill + 4 * (foe in actor.tried), die) >= 2:
                    self.put(actor, foe, HIDDEN, "diversion")
                actor.tried.add(foe)

    def speak(self, actor):
        for foe in self.foes(actor):
            self.stored[actor, foe] = min(
                self.stored[actor, foe], OBSERVED if (actor, foe) in self.unearned else HIDDEN
            )

    def show(self, actor):
        actor.last = None
        for foe in self.foes(actor):
            self.put(actor, foe, OBSERVED)

    def strike(self, actor, target, kind):
        close = kind in ("melee", "reaction")
        if kind != "reaction":
            self.begin(actor)
        state = self.state(target, actor, close)
        if kind == "reaction" and state == UNDETECTED:
            return events.Verdict(blocked=True)
        dc = 11 if state == HIDDEN else 5 if state == OBSERVED and self.senses(target, actor, close)[1] else 0
        off_guard = self.senses(actor, target)[0] if kind == "spell" else self.state(actor, target, close) != OBSERVED
        cover = self.cover(target, actor)
        self.show(actor)
        if kind == "area":
            return events.Verdict(cover=cover if bonus(cover) else "none")
        return events.Verdict(False, state == UNDETECTED, dc, dc < 7, off_guard, cover.replace("concealed", "none"))


def step(dice, game, model):
    """One action in both, or in neither if the game refuses it."""
    actor, die, the_gm = dice.choice(model.creatures), dice.choice([1, 20, *range(1, 21)]), gm(lambda sides: 7)
    foe, who, throw, cover = dice.choice(model.foes(actor)), actor.name, Throw(roll=die), dice.choice(list(COVERS))
    screen = dice.choice(["standard", "greater", "concealed"])
    match dice.choice(DEEDS):
        case "hide":
            stealth.hide(game, the_gm, who, throw, screen)
            model.roll(actor, die, screen, sneaking=False)
        case "sneak":
            crossed = dice.random() < 0.3
            stealth.sneak(game, the_gm, who, throw, cover, in_the_open=crossed)
            model.roll(actor, die, cover, True, crossed)
        case "avoid":
            stealth.avoid_notice(game, the_gm, who, throw, screen)
            model.roll(actor, die, screen, True, fresh=True)
        case "seek":
            seeking.seek(game, the_gm, who, throw)
            model.seek(actor, die)
        case "divert":
            diversion.divert(game, the_gm, who, throw)
            model.divert(actor, die)
        case "point" if model.state(foe, actor) != UNDETECTED:
            seeking.point_out(game, the_gm, who, foe.name)
            model.begin()
            model.speak(foe)
            model.speak(actor)
        case "point":
            with pytest.raises(Refusal):
                seeking.point_out(deepcopy(game), the_gm, who, foe.name)
        case "speak" | "show" as deed:
            seeking.unhide(game, the_gm, who, spoke=deed == "speak")
            model.begin(actor)
            getattr(model, deed)(actor)
        case "strike":
            kind = dice.choice(["melee", "ranged", "spell", "area", "reaction"])
            [struck] = heard(strike(game, the_gm, who, foe.name, kind), events.Struck)
            assert struck.verdict == model.strike(actor, foe, kind)
            if not struck.verdict.blocked and model.apart(actor, foe) == "away":
                set_range(model, actor, foe, "normal")
        case "place":
            actor.cover, actor.light, actor.invisible = (
                cover,
                dice.choice(["bright", "dim", "dark"]),
                dice.random() < 0.2,
            )
            placing.cover(game, the_gm, who, cover, actor.light, actor.invisible)
        case "rule" if model.apart(actor, foe) != "away":
            state = dice.randrange(3)
            seeking.override(game, the_gm, who, NAMES[state], foe.name)
            model.put(actor, foe, state, "ruling")
        case "range":
            how_far = dice.choice(["close", "close", "normal", "away"])
            reach.rule(game, the_gm, who, how_far, foe.name)
            set_range(model, actor, foe, how_far)
        case "against":
            placing.cover(game, the_gm, who, cover, against=foe.name)
            model.against[actor, foe] = cover
        case "enter" if len(model.creatures) < 8:
            enter(dice, game, model, dice.random() < 0.5)


def set_range(model, one, other, how_far):
    if model.apart(one, other) == "away" and how_far != "away":
        for seen, observer in ((one, other), (other, one)):
            if (seen.last or seen.invisible) and not model.source[seen, observer]:
                model.meet(seen, observer)
    model.ranges[frozenset((one, other))] = how_far


def enter(dice, game, model, party):
    creature = Creature("KLMNOPQRS"[len(model.creatures)], party, dice.randint(0, 12), dice.choice(SENSE_LISTS))
    sheet = Sheet(creature.skill, creature.skill, creature.skill, SENSES.read(creature.senses))
    (shared.join if party else shared.add)(game, gm(), creature.name, sheet)
    model.enter(creature)


@pytest.mark.parametrize("first_seed", range(0, 120, 40))
def test_every_pair_agrees_with_the_model_after_every_action(first_seed):
    states = set()
    for seed in range(first_seed, first_seed + 40):
        dice, game, model = random.Random(seed), Pf2e(), Model()
        for party in (True, True, False, False):
            enter(dice, game, model, party)
        for number in range(60):
            step(dice, game, model)
            game.review(Outcome())
            model.settle()
            for seen, observer in model.stored:
                state = game.state(named(game, observer.name), named(game, seen.name))
                assert state == NAMES[model.state(seen, observer)], (seed, number, seen, observer)
                states.add(state)
    assert states == set(NAMES)


def test_only_the_pairs_that_differ_are_stored():
    game = Pf2e()
    shared.add(game, gm(), "Guard", Sheet(0, 0), 50)
    shared.add(game, gm(), "Owl", Sheet(0, 30))
    shared.join(game, gm(), "Ana", Sheet(7, 0))
    stealth.hide(game, gm(), "Ana", Throw(roll=10))
    assert named(game, "Ana").pairs == {named(game, "Owl").id: "observed"}
