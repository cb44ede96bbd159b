"""What the host can set at a table."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Speed = Literal["relaxed", "normal", "quick", "none"]


class Clock(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")

    minutes: float = Field(gt=0, le=600)
    increment: float = Field(0, ge=0, le=600, description="Seconds added after each move.")


class Settings(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")

    pace: Speed = "normal"
    countdown: Speed = "normal"
    gentle: bool = False
    hints: bool = True
    locked: bool = False
    paused: bool = False
    clock: Clock | None = None
