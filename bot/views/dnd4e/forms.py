"""The forms of 4e."""

from bot.views.controls import (
    Field,
    Form,
    Link,
)
from bot.views.desk import COUNT, NAME

_SKILLS = (Field("stealth", "Stealth modifier", "+7"), Field("perception", "Perception modifier", "+2"))
_PASSIVE = Field("passive", "Passive Perception", "10 + Perception", required=False)
JOIN = Form("Join the encounter", Link("4e.join"), (NAME, *_SKILLS, _PASSIVE))
ADD = Form("Add creatures", Link("4e.add"), (NAME, *_SKILLS, _PASSIVE, COUNT))
