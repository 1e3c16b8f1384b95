"""Who is in an encounter, what they are called, and who may name them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, count
from typing import Any, Generic

from rules.core.actor import Actor
from rules.core.creature import C, Creature, Names, Stored, alike, by_secrecy, names_of
from rules.core.events import Added, Joined, NameChanged, Renamed, Revealed
from rules.core.marks import Mark, mark, marked
from rules.core.matching import Index, Kind
from rules.core.names import base_of, clean_name, key, letters, rank, split_copy
from rules.core.outcome import Outcome
from rules.core.refusal import Bounds, Refusal, Stale

ROSTER_LIMIT = 100
COUNT = Bounds(1, ROSTER_LIMIT)


class NoCreature(Refusal):
    def __init__(self, gm: bool) -> None:
        super().__init__("You have no creature in this encounter.")
        self.gm = gm


class WhoNeeded(Refusal):
    """More than one creature could be meant."""

    def __init__(self, roster: "Roster[Any]", actor: Actor, candidates: Sequence[Creature]) -> None:
        super().__init__("Say which creature acts.")
        self.roster, self.actor, self.candidates = roster, actor, candidates


class Roster(Stored, Generic[C]):
    """Creatures are picked by a text: either as a person typed it, or a `Mark` from a control."""

    creatures: list[C] = []
    last_id: int = 0

    def known(self) -> list[C]:
        return [creature for creature in self.creatures if not creature.secret]

    def party(self) -> list[C]:
        return [creature for creature in self.creatures if creature.party]

    def others(self) -> list[C]:
        """The GM's side, with its secret creatures."""
        return [creature for creature in self.creatures if not creature.party]

    def require_party(self) -> None:
        if not self.party():
            raise Refusal("Nobody has joined yet. Wait for a player to.")

    def visible_to(self, actor: Actor) -> list[C]:
        return self.creatures if actor.gm else self.known()

    def owned_by(self, actor: Actor) -> list[C]:
        return [creature for creature in self.creatures if creature.owner == actor.seat]

    def at_hand(self, actor: Actor) -> list[C]:
        """Their own, or else, for a GM, the GM's."""
        own = self.owned_by(actor)
        return own if own or not actor.gm else [each for each in self.creatures if each.owner is None]

    def playable(self, actor: Actor) -> list[C]:
        return self.creatures if actor.gm else self.owned_by(actor)

    def called(self, name: str) -> C:
        return next(creature for creature in self.creatures if creature.name == name)

    def mark(self, actor: Actor, creatures: Sequence[Creature]) -> Mark:
        return mark(creatures, self.visible_to(actor), actor.salt)

    def marked(self, actor: Actor, text: Mark) -> list[C]:
        """Nobody, if any of them has gone."""
        return marked(text, self.visible_to(actor), actor.salt)

    def find(self, actor: Actor, pick: str, members: Sequence[Creature] | None = None) -> list[C]:
        """The words for a group mean all that the actor knows of, unless only some `members` could be meant."""
        if isinstance(pick, Mark):
            if found := self.marked(actor, pick):
                return found
            raise Stale("The creatures that this was for have changed or left. Choose again.")
        visible = self.visible_to(actor)
        by_name = {creature.name: creature for creature in visible}
        return [by_name[name] for name in index(visible, members).find(pick)]

    def acting(
        self, actor: Actor, who: str | None, at_hand: Sequence[C] | None = None, attacking: bool = False
    ) -> list[C]:
        """The creatures that the actor means, if they may play them. With no name there must be no choice.

        A group that is `attacking` leaves out its secret members, whom that would reveal.
        """
        if who:
            chosen = self.find(actor, who, [each for each in self.playable(actor) if not (attacking and each.secret)])
        else:
            chosen = list(at_hand or self.at_hand(actor))
        if not chosen:
            raise NoCreature(actor.gm)
        if not who and len(chosen) > 1:
            raise WhoNeeded(self, actor, chosen)
        for creature in chosen:
            if creature.owner != actor.seat and not actor.gm:
                raise Refusal(f"{creature.name} is not yours to play.")
        return chosen

    def join(self, seat: int | None, name: str, creature: C, outcome: Outcome) -> None:
        name = self._untaken(clean_name(name), self.known())
        creature.party, creature.owner = True, seat
        self._enter([creature], [name], outcome)
        outcome.announce(Joined(name, seat))

    def add(self, actor: Actor, name: str, copies: Sequence[C], secret: bool) -> Outcome:
        actor.require_gm("add creatures")
        base = clean_name(name)
        outcome = Outcome(actor, copies)
        alone = len(copies) == 1 and not _family(self.creatures if secret else self.known(), base)
        for creature in copies:
            creature.secret, creature.lettered = secret, secret and not alone
        names = iter([base]) if alone else self._lettered(base) if secret else self._numbered(base)
        self._enter(copies, [next(names) for _ in copies], outcome)
        outcome.announce_known(copies, Added)
        return outcome

    def bring(self, creatures: Sequence[C], outcome: Outcome) -> None:
        """Take in creatures of another roster, with their copies and their rulings about one another."""
        for secret, group in by_secrecy(creatures).items():
            self._check_room(len(group), secret)
        ids = {creature.id: self.last_id + number for number, creature in enumerate(creatures, 1)}
        batches = {batch: ids[group[0].id] for batch, group in alike(creatures, lambda each: each.batch).items()}
        taken = {key(creature.name) for creature in self.known()}
        for creature in creatures:
            creature.id, creature.batch = ids[creature.id], batches[creature.batch]
            creature.keep_rulings(ids)
        self.last_id += len(creatures)
        self.creatures += creatures
        for creature in creatures:
            if not creature.secret and key(creature.name) in taken:
                creature.name = next(self._numbered(split_copy(creature.name)[0]))
        self._rename_clashing_secrets(outcome)

    def rename(self, creatures: Sequence[C], name: str, outcome: Outcome) -> None:
        """They are all known, or all secret. Several become copies."""
        base, former, secret = clean_name(name), names_of(creatures), creatures[0].secret
        for creature in creatures:
            creature.name = ""
        if len(creatures) == 1:
            names = iter([self._untaken(base, self.creatures if secret else self.known())])
        else:
            names = self._lettered(base) if secret else self._numbered(base)
        for creature in creatures:
            creature.name, creature.lettered = next(names), secret and len(creatures) > 1
        if names_of(creatures) == former:
            raise Refusal("That is the name already.")
        outcome.announce_known(creatures, partial(NameChanged, former=former))
        self._rename_clashing_secrets(outcome)

    def reveal(self, creatures: Sequence[C], outcome: Outcome) -> None:
        """Make known those that are secret. They are named and placed as if they had only now been added."""
        secret = [creature for creature in creatures if creature.secret]
        if secret and len(secret) + len(self.known()) > ROSTER_LIMIT:
            raise Refusal(
                f"That reveals {secret[0].name}, and {ROSTER_LIMIT} creatures is the limit. Remove one first."
            )
        former = names_of(secret)
        for copies in alike(secret, lambda creature: key(_unlettered(creature))).values():
            for creature in copies:
                base = _unlettered(creature)
                alone = len(copies) == 1 and not _family(self.known(), base)
                old, creature.name = creature.name, base if alone else next(self._numbered(base))
                if creature.name != old:
                    outcome.tell_gms(Renamed(old, creature.name), creature)
                creature.secret = creature.lettered = False
                self.creatures.remove(creature)
                self.creatures.append(creature)
                outcome.revealed[creature.id] = creature.name
        if secret:
            self._rename_clashing_secrets(outcome, former)
            outcome.announce(Revealed(names_of(secret)))

    def _enter(self, creatures: Sequence[C], names: Sequence[str], outcome: Outcome) -> None:
        self._check_room(len(creatures), creatures[0].secret)
        batch = self.last_id + 1
        for creature, name in zip(creatures, names, strict=True):
            self.last_id += 1
            creature.id, creature.batch, creature.name = self.last_id, batch, name
            self.creatures.append(creature)
        self._rename_clashing_secrets(outcome)

    @staticmethod
    def _untaken(name: str, among: Sequence[C]) -> str:
        if taken := [other for other in among if key(other.name) == key(name)]:
            raise Refusal(f"{taken[0].name} is taken. Choose another name.")
        return name

    def _check_room(self, more: int, secret: bool) -> None:
        if more + sum(creature.secret == secret for creature in self.creatures) > ROSTER_LIMIT:
            kind = "secret creatures" if secret else "creatures"
            raise Refusal(f"An encounter holds at most {ROSTER_LIMIT} {kind}.")

    def _rename_clashing_secrets(self, outcome: Outcome, former: Names = ()) -> None:
        """Rename each secret creature whose name a known one has taken: a refusal would betray it."""
        known = names_of(self.known())
        taken = {key(name) for name in known} | {base_of(name) for name in known}
        for creature in self.creatures:
            if creature.secret and key(creature.name) in taken:
                old = creature.name
                base, suffix = split_copy(old)
                others = self._lettered(base if creature.lettered or suffix.isdigit() else old, former)
                creature.name = next(name for name in others if key(name) not in taken)
                creature.lettered = True
                outcome.tell_gms(Renamed(old, creature.name), creature, urgent=True)

    def _numbered(self, base: str) -> Iterator[str]:
        """The next public names. Secret creatures play no part in them."""
        family = _family(self.known(), base)
        suffixes = [split_copy(creature.name)[1] or "1" for creature in family]
        first = 1 + max((int(suffix) for suffix in suffixes if suffix.isdigit()), default=0)
        return _unused((f"{base} {number}" for number in count(first)), self.known())

    def _lettered(self, base: str, former: Names = ()) -> Iterator[str]:
        """The letters after the last, so that the GM's Orc A does not become another orc as it is revealed."""
        copies = map(split_copy, (*names_of(self.creatures), *former))
        last = max((rank(suffix) for stem, suffix in copies if suffix.isalpha() and key(stem) == key(base)), default=0)
        ranks = chain(range(last + 1, rank("ZZ") + 1), count(1))
        return _unused((f"{base} {letters(each)}" for each in ranks), self.creatures)


def index(creatures: Sequence[Creature], members: Sequence[Creature] | None = None) -> Index:
    kinds = {creature.name: Kind(creature.secret, creature.party, creature.owner) for creature in creatures}
    return Index(kinds, kinds, members=creatures if members is None else members)


def _unlettered(creature: Creature) -> str:
    return split_copy(creature.name)[0] if creature.lettered else creature.name


def _family(creatures: Sequence[C], base: str) -> list[C]:
    wanted = key(base)
    return [each for each in creatures if wanted in (key(each.name), base_of(each.name))]


def _unused(names: Iterator[str], creatures: Sequence[C]) -> Iterator[str]:
    taken = {key(creature.name) for creature in creatures}
    return (name for name in names if key(name) not in taken)
