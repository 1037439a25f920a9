"""What the person is offered and is pointing at, by mouse, by keys or from outside the board."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF

from cluedesk.model.decisions import Option
from cluedesk_ui import theme
from cluedesk_ui.board import plaques
from cluedesk_ui.board.drawing import discard
from cluedesk_ui.board.geometry import CELL, box, shape_of, united
from cluedesk_ui.board.glass import Sprite
from cluedesk_ui.board.lights import Lights
from cluedesk_ui.board.offers import Offers, Target, point_of, target_of
from cluedesk_ui.board.stage import Stage
from cluedesk_ui.board.tokens import colour_of

_ON_TOP = 50


@dataclass(frozen=True)
class Focus:
    option: Option | None = None
    target: Target | None = None
    piece: str | None = None
    """Whose stat card shows."""
    by_keys: bool = False


class Attention:
    def __init__(self, stage: Stage) -> None:
        self.offers = Offers(stage)
        self.selected: str | None = None
        self.focus = Focus()
        self.lights = Lights(stage)
        self.note = ""
        """The words that show beside what is pointed at."""
        self._stage = stage
        self._card: Sprite | None = None

    def on_target(self, target: Target | None, piece: str | None = None, *, by_keys: bool = False) -> Focus:
        options = self.offers.of(target)
        return Focus(options[0] if options else None, target, (target and target.piece) or piece, by_keys)

    def on_option(self, option: Option) -> Focus:
        return Focus(option, target_of(option, self._stage))

    def attend(self, focus: Focus) -> None:
        if focus != self.focus:
            self.focus = focus
            self.draw_focus()

    def draw(self) -> None:
        self.lights.offer(self.offers)
        self.lights.ring(self._actor())
        self.draw_focus()

    def draw_focus(self) -> None:
        focus = self.focus
        self.lights.preview(focus.option, focus.target, self._actor(), focus.by_keys)
        if self._card:
            discard(self._card)
        self.note = self._note()
        self._card = self._make_card()
        if self._card:
            self._place(self._card)

    def look_at_actor(self, *, closely: bool = False) -> None:
        if stand := self._stage.now.stands.get(self._actor() or ""):
            if closely:
                self._stage.camera.come_close(stand.centre)
            self._stage.look_at(stand.centre)

    def _actor(self) -> str | None:
        return self.selected or self._stage.now.snapshot.turn

    def _note(self) -> str:
        option, target = self.focus.option, self.focus.target
        if option is None:
            return ""
        if target in self.offers.far and target:
            return f"Head for the {self._stage.setting.cards[str(target.spot)].name}"
        rivals = self.offers.of(target)
        if len(rivals) > 1 and option is rivals[0]:
            return "\n".join(map(summary, rivals[:6]))
        if option.hostile or option.wall:
            return summary(option)
        return option.preview.text if option.preview else ""

    def _make_card(self) -> Sprite | None:
        stage, colours, option = self._stage, theme.colours(), self.focus.option
        ground = colours.bad if option and option.hostile else colours.walnut_dark
        pieces = stage.now.snapshot.pieces
        if piece := pieces.get(self.focus.piece or ""):
            rows = list(piece.stats or ())
            rows += [["Carries", load.name] for load in pieces.values() if load.carrier == piece.id]
            if piece.carrier and piece.carrier in pieces:
                rows.append(["Carried by", pieces[piece.carrier].name])
            colour = colour_of(piece, stage.setting)
            picture = plaques.stat_card(stage.glass, piece.name, colour, rows, self.note, ground)
        elif self.note:
            picture = plaques.tag(stage.glass, self.note, ground, size=12, width=260)
        else:
            return None
        return stage.glass.sprite(picture, _ON_TOP)

    def _place(self, card: Sprite) -> None:
        """Beside what is pointed at and what it would hit, on the side away from the piece that acts."""
        stage, (option, target, piece) = self._stage, (self.focus.option, self.focus.target, self.focus.piece)
        shown = [stage.now.stands[piece].rect] if piece and piece in stage.now.stands else []
        if target and not shown:
            shown.append(
                box(point_of(target, stage), CELL * (3 if target.spot in stage.board.rooms else 1), CELL)
            )
        if option and option.preview:
            squares = [spot for spot in option.preview.squares[:9] if isinstance(spot, tuple)]
            shown += [shape_of(stage.board, square).boundingRect() for square in squares]
        rect = stage.camera.to_window(united(shown)) if shown else box(stage.board_in_window().center(), 0)
        actor = stage.now.stands.get(self._actor() or "")
        side = -1 if actor and stage.camera.to_window(actor.rect).center().x() > rect.center().x() + 1 else 1
        reach = QPointF(side * (rect.width() + card.size.width()) / 2, 0)
        wishes = [rect.center() + reach, rect.center() - reach]
        fitting = (wish for wish in wishes if stage.glass.within(card, wish).x() == wish.x())
        card.put(stage.glass.within(card, next(fitting, wishes[0])))


def summary(option: Option) -> str:
    text = option.preview.text if option.preview else ""
    return f"{option.label}: {text}" if text else option.label
