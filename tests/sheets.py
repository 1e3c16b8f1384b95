"""Small character files, in the shapes that the two programs save."""

import json


def gcs(version=5, name="Wren", skills=(("Stealth", 13),), weights=(), lift="20 lb", **changes):
    levels = {"st": 10, "dx": 12, "iq": 13, "per": 14}
    document = {
        "version": version,
        "profile": {"name": name},
        "attributes": [{"attr_id": key, "calc": {"value": level}} for key, level in levels.items()],
        "skills": [{"name": skill, "calc": {"level": level}} for skill, level in skills],
        "equipment": [{"description": "Pack", "calc": {"extended_weight": weight}} for weight in weights],
        "calc": {"basic_lift": lift},
    }
    return json.dumps(
        document | ({"type": "character"} if version < 5 else {}) | changes, indent="\t", ensure_ascii=False
    ).encode()


def dnd4e(name="Brannoc", **stats):
    values = {"Stealth Misc": 40, "Stealth": 7, "Perception": 3, "Passive Perception": 13}
    values |= {key.replace("_", " "): value for key, value in stats.items()}
    block = "".join(
        f'\n   <Stat value="{value}"><alias name="{key}" /><statadd value="2" /></Stat>'
        for key, value in values.items()
        if value is not None
    )
    details = f"<Details><name> {name} </name></Details>"
    sheet = f"<CharacterSheet>{details}<StatBlock>{block}</StatBlock></CharacterSheet>"
    return f"<D20Character>\n {sheet}\n</D20Character>".encode()
