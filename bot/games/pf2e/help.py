"""The rules in brief, and the demo's scene."""

from bot.referee.ruleset import Scene

HELP = """\
**Pathfinder 2e: observed, hidden and undetected**
- Each creature has a state for each observer. The tracker shows how the party perceives its known enemies. How they \
perceive you is the GM's secret until a Strike shows it.
- **Hide** makes you hidden from those whose Perception DC you reach, if cover, concealment or the dark screens you. \
With no cover chosen you take standard.
- **Sneak** makes you undetected by those you were hidden from, and takes cover as Hide does. A failure leaves you \
hidden, and a critical one observed.
- **Seek** makes a creature one state clearer, or observed on a critical success.
- **Strike** takes a DC 5 flat check at the concealed and DC 11 at the hidden. At the undetected you guess the square. \
A target that does not observe you is off-guard, and then everyone observes you.
- **More…**, under **Me**, has Point Out, Create a Diversion and Avoid Notice.
- Hide, Sneak and Seek are secret checks: I roll them, and only the GM sees the number.
-# From Pathfinder Player Core by Paizo Inc., whose rules are under the ORC License."""

DEMO = Scene(
    "press **Hide** twice, **Sneak** twice, and then **Strike**. Before the Strike, see what the **GM** knows",
    [
        ("GM", "pf2e start", {"name": "The courtyard", "light": "dim"}),
        ("GM", "pf2e add", {"name": "Guard", "stealth": 2, "perception": 7, "count": 2}),
        ("GM", "pf2e add", {"name": "Goblin", "stealth": 5, "perception": 2, "senses": "darkvision"}),
        ("GM", "pf2e add", {"name": "Sniper", "stealth": 9, "perception": 6, "secret": True}),
        ("Player 1", "pf2e join", {"name": "Rogue", "stealth": 9, "perception": 5, "deception": 6}),
        ("Player 2", "pf2e join", {"name": "Druid", "stealth": 3, "perception": 9, "senses": "low-light vision"}),
        ("GM", "pf2e hide", {"who": "Goblin", "roll": 10}),
    ],
)
