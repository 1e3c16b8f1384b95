"""The forms for entering a Crytures encounter."""

from bot.views.controls import (
    Field,
    Form,
    Link,
)
from bot.views.desk import COUNT, NAME

JOIN = Form(
    "Join the encounter",
    Link("crytures.join"),
    (
        NAME,
        Field("talents", "Agility and Sense", "3 2"),
        Field("skills", "Reflexes, Stealth and Legerdemain", "2 2 1"),
        Field("speed", "Speed", "Agility + 2", required=False),
    ),
)
ADD = Form(
    "Add enemies",
    Link("crytures.add"),
    (
        NAME,
        Field("awareness", "Awareness", "6"),
        Field("initiative", "Initiative dice", "5", required=False),
        COUNT,
    ),
)
