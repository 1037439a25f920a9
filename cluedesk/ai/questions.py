"""What each suggestion is worth to the expert: what it tells, less what it gives away, plus whom it delays."""

from collections import Counter
from math import inf

import numpy as np

from cluedesk.ai.beliefs import Floats
from cluedesk.ai.information import Forecast
from cluedesk.ai.reading import Reading
from cluedesk.ai.steps import Menu, Trio, on_menu
from cluedesk.ai.travel import Atlas
from cluedesk.casebook import Casebook
from cluedesk.model.places import Place

_DEALS = 500

# All in bits about the envelope's suspect or weapon. Those also come free from the rivals' questions,
# while a room must be walked to.
_ROOM_BIT = 1.4
_ANY_BIT = 0.1
_DENIAL_OVERHEARD = 0.03
_TURN_OF_DELAY = 0.4

_DEALS_FOR_DELAYS = 24
_LONGEST_DELAY = 3


class Questions:
    def __init__(self, casebook: Casebook, reading: Reading) -> None:
        self._casebook = casebook
        self._reading = reading
        self._forecast = Forecast(casebook, reading.belief.thinned(_DEALS))
        self._worth: dict[str, Floats] = {}

    def worth(self, room: str) -> float:
        return float(self._pair_worth(room).max())

    def best(self, menu: Menu, atlas: Atlas) -> Trio:
        scored: dict[Trio, float] = {}
        for room in menu["room"]:
            delays = {suspect: self._delay(suspect, room, atlas) for suspect in menu["suspect"]}
            for pair, worth in zip(self._forecast.pairs, self._pair_worth(room).tolist(), strict=True):
                if on_menu(cards := (*pair, room), menu):
                    scored[cards] = round(worth + _TURN_OF_DELAY * delays[pair[0]], 9)
        return max(scored, key=scored.__getitem__)

    def _pair_worth(self, room: str) -> Floats:
        if room not in self._worth:
            forecast = self._forecast
            answers = forecast.answers(room)
            worth = np.zeros(len(answers))
            for labels, weight in zip(forecast.hidden, (1, 1, _ROOM_BIT), strict=True):
                if labels.any():
                    worth += weight * forecast.bits(forecast.tally(answers, labels))
            # Any card placed helps a little, through the sizes of hands and the rivals' later answers.
            worth += _ANY_BIT * forecast.entropy(forecast.tally(answers, np.zeros_like(labels)))
            self._worth[room] = worth - _DENIAL_OVERHEARD * self._denials(room, answers)
        return self._worth[room]

    def _denials(self, room: str, answers: np.ndarray) -> Floats:
        """How many times the table can expect to hear a card of the envelope denied, short of a win."""
        forecast, belief = self._forecast, self._forecast.belief
        hidden = (belief.deals == len(belief.holders) - 1).T.astype(np.int8)
        suspects, weapons = (len(forecast.categories[name]) for name in ("suspect", "weapon"))
        pairs = hidden[:suspects, None] + hidden[None, suspects : suspects + weapons]
        named = pairs.reshape(len(answers), -1) + hidden[belief.cards.index(room)]
        return np.asarray((answers // 3 * (named % 3)).mean(axis=1))

    def _delay(self, seat: str, room: str, atlas: Atlas) -> float:
        """The turns that a summons to the room would cost a rival, weighted by how close it is to winning."""
        view = self._casebook.view
        if not view.rules["summons"] or seat == self._casebook.seat or seat not in view.seats:
            return 0.0
        place = view.pieces[seat].place
        if view.seats[seat].out or place is None or place == room:
            return 0.0
        reading = self._reading
        cards, at_once = reading.belief.cards, bool(view.rules["summoned_may_suggest"])
        picks = reading.belief.picks(_DEALS_FOR_DELAYS)
        delay = 0.0
        for suspected, count in Counter(reading.suspicions[seat][-1][picks].tolist()).items():
            rooms = [card for index, card in enumerate(cards) if suspected >> index & 1]
            before = _wait(atlas, place, rooms, at_once and view.seats[seat].summoned)
            if before < inf:
                delay += count * min(_wait(atlas, room, rooms, at_once) - before, _LONGEST_DELAY)
        return delay / len(picks) * reading.finishing(seat)


def _wait(atlas: Atlas, place: Place, rooms: list[str], may_suggest: bool) -> float:
    """The turns until a pawn can suggest in one of the rooms."""
    return 1.0 if may_suggest and place in rooms else min(atlas.turns(place, room) for room in rooms)
