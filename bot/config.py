"""Settings, from the environment or from a `.env` file in the working folder."""

import os
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values
from platformdirs import user_data_path


class Config(NamedTuple):
    token: str
    database: Path


def load() -> Config:
    values = dotenv_values(".env", encoding="utf-8-sig") | dict(os.environ)
    database = values.get("FOOTPAD_DB") or user_data_path("footpad", appauthor=False) / "footpad.db"
    return Config((values.get("DISCORD_TOKEN") or "").strip(), Path(database).expanduser())
