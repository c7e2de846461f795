"""What a panel says, and the keys that it offers."""

from typing import Literal, NamedTuple

from tui.wording.phrases import sentence

Tone = Literal["plain", "hint", "good", "bad"]


class Offer(NamedTuple):
    """A key to press next, which can also be clicked."""

    key: str
    label: str
    action: str


class Notice(NamedTuple):
    """A sentence or two, of which the first words stand out."""

    lead: str  # in bold
    text: str = ""
    tone: Tone = "plain"
    offers: tuple[Offer, ...] = ()


def refusal(cause: str, tone: Tone = "bad") -> Notice:
    """Why a key did nothing."""
    return Notice("", sentence(cause), tone)
