"""What follows from any action, whichever it was."""

from typing import TYPE_CHECKING

from rules.core.creature import alike, names_of
from rules.core.outcome import Outcome
from rules.spotting import events, sightings
from rules.spotting.state import Call, Hider

if TYPE_CHECKING:
    from rules.spotting.game import AnySpotting


def review(game: "AnySpotting", outcome: Outcome) -> None:
    if outcome.acted and not outcome.targets:
        for figure in outcome.subjects:
            assert isinstance(figure, Hider)
            figure.forget_last_attack()
    if game.call:
        _close_if_answered(game, game.call, outcome)
    _warn_of_spotted_secrets(game, outcome)


def _close_if_answered(game: "AnySpotting", call: Call, outcome: Outcome) -> None:
    party = {figure.id: figure for figure in game.roster.party()}
    call.awaited = [id_ for id_ in call.awaited if id_ in party]
    if call.awaited:
        return
    game.call = None
    if not (called := [party[id_] for id_ in call.called if id_ in party]):
        return
    sneaking = call.skill == "stealth"
    hiders = [hider for hider in game.would_be_hiders() if (hider in called if sneaking else not hider.party)]
    result = Outcome()
    sightings.sum_up(game, hiders, result, None if sneaking else called, urgent=True)
    # Whether there is anything to tell can depend on a secret creature.
    outcome.tell_gms(events.AllRolled(call.skill, bool(result.whispers)), urgent=True, withheld=True)
    # The last roller's action has told some of the same sightings, which would otherwise come twice.
    said = {whisper.event for whisper in result.whispers}
    outcome.whispers = [whisper for whisper in outcome.whispers if whisper.event not in said] + result.whispers


def _warn_of_spotted_secrets(game: "AnySpotting", outcome: Outcome) -> None:
    """A player cannot act on what they do not know of, so only the GM can pay off a sharp eye."""

    def lurks(figure: Hider) -> bool:
        return figure.secret and game.would_be_hiding(figure)

    lurkers = [figure for figure in game.roster.creatures if figure.spotted or lurks(figure)]
    if not lurkers:
        return
    party = game.roster.party()
    keenest = game.keenest(party)
    newly = []
    for lurker in lurkers:
        spotted = lurks(lurker) and any(game.locates(each, lurker) for each in keenest)
        if spotted and not lurker.spotted:
            newly.append(lurker)
        lurker.spotted = spotted
    by_spotters = alike(newly, lambda lurker: names_of(each for each in party if game.locates(each, lurker)))
    for spotters, group in by_spotters.items():
        outcome.tell_gms(events.SecretSpotted(spotters, names_of(group), game.words.locate), *group, urgent=True)
    outcome.to_reveal += newly
