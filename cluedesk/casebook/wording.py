"""Names and grammar as one viewer would have them: "you" for the viewer, "the Rope" for a weapon."""

from collections.abc import Iterable

from cluedesk.model.setting import DISCARD, ENVELOPE, FACE_UP, Setting

_PILES = {ENVELOPE: "the envelope", FACE_UP: "the face-up pile", DISCARD: "the discard pile"}


def listed(words: Iterable[str], joint: str = "and") -> str:
    """ "A", "A and B", "A, B and C"."""
    *most, last = list(words) or ["nothing"]
    return f"{', '.join(most)} {joint} {last}" if most else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if abs(count) == 1 else 's'}"


def percent(chance: float, exact: bool = True) -> str:
    """Never rounds doubt to 0% or 100%, and marks an estimate."""
    rounded = round(chance * 100)
    if 0 < chance < 1 and rounded in (0, 100):
        figure = "under 1%" if rounded == 0 else "over 99%"
        return figure if exact else f"{figure} (estimate)"
    return f"{rounded}%" if exact or chance in (0, 1) else f"{rounded}% (estimate)"


def share_cleared(bits: float) -> int:
    """Information as a percentage of the doubt: one bit halves it. Coarse, since bits come from samples."""
    return min(95, 5 * round(20 * (1 - 2**-bits)))


def narrowing(bits: float) -> str:
    share = share_cleared(bits)
    return f"clear up about {share}% of the doubt" if share else "clear up next to nothing"


class Words:
    def __init__(self, setting: Setting, viewer: str) -> None:
        self.setting = setting
        self.viewer = viewer

    def who(self, holder: str) -> str:
        """A player goes by the short name, which tells them from their suspect's card."""
        if holder == self.viewer:
            return "you"
        return _PILES.get(holder) or self.setting.cards[holder].short

    def whose(self, holder: str) -> str:
        return "your" if holder == self.viewer else f"{self.who(holder)}’s"

    def does(self, holder: str, for_you: str, for_others: str) -> str:
        """The holder with the verb that agrees: "you hold", "Plum holds"."""
        return f"{self.who(holder)} {for_you if holder == self.viewer else for_others}"

    def card(self, card: str) -> str:
        return self.setting.cards[card].in_text

    def cards(self, cards: Iterable[str], joint: str = "and") -> str:
        return listed(map(self.card, cards), joint)

    def theory(self, cards: Iterable[str]) -> str:
        suspect, weapon, room = map(self.card, cards)
        return f"{suspect} with {weapon} in {room}"

    def showing(self, card: str, to: str) -> str:
        """Two people's names side by side would read as one."""
        if to != self.viewer and self.setting.cards[card].category == "suspect":
            return f"showed {self.card(card)} to {self.who(to)}"
        return f"showed {self.who(to)} {self.card(card)}"

    def holding(self, holder: str, cards: Iterable[str], held: bool = True) -> str:
        """Where cards are now, or are not."""
        cards = tuple(cards)
        names = self.cards(cards, "and" if held else "or")
        if holder not in _PILES:
            verbs = ("hold", "holds") if held else ("do not hold", "does not hold")
            return f"{self.does(holder, *verbs)} {names}"
        where = {ENVELOPE: "in the envelope", FACE_UP: "face up", DISCARD: "among the discards"}[holder]
        if len(cards) == 1:
            return f"{names} is {'' if held else 'not '}{where}"
        if held:
            return f"{names} are {where}"
        return f"{'neither' if len(cards) == 2 else 'none of'} {self.cards(cards, _nor(cards))} is {where}"


def _nor(cards: tuple[str, ...]) -> str:
    return "nor" if len(cards) == 2 else "and"
