"""Format 5 says which saved sheet a character came from, and keeps nothing that a failed try at hiding had won."""

from bot.store.migrations.steps import Json, RawStep


def rewrite(step: RawStep, earlier: RawStep | None) -> None:
    before = {creature["id"]: creature for creature in _creatures(earlier)} if earlier else {}
    step.notes.setdefault("seats", set()).add(step.seat)
    for creature in _creatures(step):
        _link(step, creature, before.get(creature["id"]))
        if creature.get("failed") and "hidden" not in creature:
            creature.pop("borrowed", None)
        # Of any other, `failed` may date from before an attack.
        if creature.get("failed") and (creature.get("secret") or "hidden" in creature):
            creature["fell_short"] = True
        if creature.get("secret") and "last_roll" in creature:
            creature["last_roll"]["sneaked"] = True


def _link(step: RawStep, creature: Json, before: Json | None) -> None:
    """A character was saved under the name that it came in with, or had when its player last changed its numbers.

    One that a GM brought in may never have been its player's, so it counts only once that player has acted here.
    """
    sources, owner = step.notes.setdefault("sources", {}), creature.get("owner")
    if not step.undid and (not before or (step.seat == owner and before["sheet"] != creature["sheet"])):
        joined = creature.get("party") and owner is not None
        sources[creature["id"]] = {"seat": owner, "name": creature["name"]} if joined else None
    if (source := sources.get(creature["id"])) and source["seat"] in step.notes["seats"]:
        creature["source"] = source


def _creatures(step: RawStep) -> list[Json]:
    creatures: list[Json] = step.state["game"].get("roster", {}).get("creatures", [])
    return creatures
