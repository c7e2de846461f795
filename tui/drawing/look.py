"""The colours and characters that the terminal allows."""

from dataclasses import dataclass
from functools import cached_property

from puzzles.scene import Figure, Tint
from tui.drawing.canvas import Colour, mix

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)

# Each colour for a dark background, then for a light one.
_COLOURS = {
    "text": (0xE6E6E6, 0x1C2028),
    "muted": (0x8A92A3, 0x5D6676),
    "floor": (0x28303F, 0xFAF6EC),
    "other_floor": (0x333D50, 0xEAE2CF),
    "wall": (0x6E7C99, 0x7C87A0),
    "road": (0x7F8AA0, 0x6A7488),
    "open": (0x5FD38D, 0x15803D),  # where a move may go
    "chosen": (0xFFD75F, 0xB45309),
    "flipped": (0xF07AD8, 0xB5179E),
    "danger": (0xFF7B72, 0xC62828),
    "trail": (0x5CC8FF, 0x0B6BCB),
    "heat": (0xE8843C, 0xF08A24),
    "arrow": (0xB8C4DC, 0x4A5570),
    "ice": (0x9FE3FF, 0x2B9FD8),
    "sand": (0xE2BE7C, 0xA9741A),
    "flame": (0xFF8A3C, 0xE2500F),
    "gate": (0xC792FF, 0x7C3AED),
    "GOLD": (0xF7BE38, 0xE09A00),
    "BLUE": (0x4FB4FF, 0x1877D8),
    "GREEN": (0x4CD97B, 0x169447),
    "RED": (0xFF5F56, 0xD92D20),
    "IVORY": (0xF2EAD8, 0x343A4A),
    "PURPLE": (0xB98CFF, 0x7C3AED),
    "ORANGE": (0xF59550, 0xE0701A),
    "TEAL": (0x45D0C8, 0x0E8F89),
    "PINK": (0xFF8FC7, 0xD6408F),
    "BROWN": (0xBC8F62, 0x8A5A2B),
    "GREY": (0xA3ABBA, 0x6B7280),
}

_STAND_INS = {
    "-": "╴╶─╌┄▔▁–—☆",
    "=": "━═╍▬",
    "|": "╷╵│┃║╎┆╏▏▕▎▊▌▐",
    "+": "╭╮╰╯┌┐└┘┏┓┗┛╔╗╚╝├┤┬┴┼┣┫┳┻╋╸╺",
    "#": "█▓▒░▀▄▘▝▖▗▞▛▚▜▙▟▂▃▅▆▇▉▋▍",
    ">": "►▶→❯≥",
    "<": "◄◀←",
    "^": "▲↑",
    "v": "▼↓",
    "@": "●◉",
    "o": "○",
    "/": "∅",
    "*": "✦★•◆",
    ".": "·…" + "".join(map(chr, range(0x2801, 0x2900))),
    "x": "×✗",
    "X": "⚑",
    "N": "♞",
    "y": "✓",
    "~": "∞",
}
# Only our own ornaments: Hangul in a title passes through.
TO_ASCII = {ord(char): plain for plain, chars in _STAND_INS.items() for char in chars}


@dataclass(frozen=True)
class Look:
    """Index it by a colour's name, or by a tint."""

    paper: Colour = (18, 18, 18)
    dark: bool = True
    ascii: bool = False
    colourless: bool = False

    @cached_property
    def _colours(self) -> dict[str, Colour]:
        codes = {name: pair[not self.dark] for name, pair in _COLOURS.items()}
        return {name: (code >> 16, code >> 8 & 255, code & 255) for name, code in codes.items()}

    def __getitem__(self, name: str | Tint) -> Colour:
        return self._colours[name.name if isinstance(name, Tint) else name]

    def faint(self, name: str | Tint, strength: float) -> Colour:
        return mix(self.paper, self[name], strength)

    def glyph(self, figure: Figure) -> str:
        """What stands for it in one character."""
        return figure.symbol if self.ascii else figure.glyph
