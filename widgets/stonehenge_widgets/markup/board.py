"""A scene as HTML: the board with its buttons, the menus, the status line and the frame."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Self

from stonehenge_nb import View
from stonehenge_nb.drawing import picks_to, scene_of
from stonehenge_nb.drawing.scene import SIZE, Choice, Display, Menu, Scene, Spot
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.rulebook import Rule
from stonehenge_widgets.markup import Content, Html, blocks, button, icon, join, tag
from stonehenge_widgets.markup.controls import Control
from stonehenge_widgets.markup.panels import legend, panels

MOVE_BOX = "input[name=move]"


class BoardMarkup:
    """A scene's parts as HTML, which `layout` puts together."""

    def __init__(self, scene: Scene, display: Display, hinted: Choice | None = None) -> None:
        self.scene, self.display = scene, display
        self._hinted = hinted and (hinted.move, hinted.pick)

    @classmethod
    def of(
        cls, view: View, events: Sequence[Event], display: Display, hint: str | None = None
    ) -> Self:
        """`hint` is a move to point the way to."""
        hinted = None
        if hint and (picks := picks_to(hint, view, events, display)) is not None:
            hinted = Choice("", pick=picks[0]) if picks else Choice("", hint)
        return cls(scene_of(view, events, display), display, hinted)

    def layout(
        self,
        *present: Content,
        tools: Content = None,
        more: Content = None,
        controls: Sequence[Control] = (),
        cover: Content = None,
        flourish: Content = None,
        page: str = "",
        **attributes: object,
    ) -> Html:
        """A frame that fits the screen, in which the board takes what `present` leaves.

        `tools` go in a bar at the foot, and `more` in a drawer. A new `page` shuts the drawers.
        `controls` answer its picks and moves.
        """
        scene = self.scene
        stage = tag(
            "div.sh-stage",
            tag("div.sh-canvases", data_own="canvases"),
            tag("div.sh-spots", self._spots(), aria_hidden="true"),
            cover and tag("div.sh-cover", cover),
            flourish,
            data_key="stage",
        )
        folded = [menu for menu in scene.menus if menu.folded]
        foot = tag(
            "div.sh-tools",
            tools,
            scene.panels and _opener(scene.panels_title, "panels", page),
            folded and _opener(folded[0].title, "folded", page),
            more and _opener("More", "more", page),
            data_key="tools",
        )
        side = tag(
            "div.sh-side",
            tag("div.sh-present", scene.legend and legend(scene.legend), present),
            foot,
            folded and _drawer("folded", (self._menu(m, len(folded) > 1) for m in folded), page),
            more and _drawer("more", more, page),
            data_key="side",
        )
        beside = scene.panels and panels(scene.panels, self.display.marks, page)
        frame = tag("div.sh-frame", stage, beside, side, class_=not beside and "sh-bare")
        at = controls[0].at if controls else None
        html = tag("div.sh-table", frame, data_at=at, **attributes)
        return html.having(*controls, scene=scene)

    def figure(self) -> Html:
        """The board over its legend and panels, with nothing to press."""
        scene, beside = self.scene, [panel for panel in self.scene.panels if not panel.spare]
        canvases = tag("div.sh-canvases", data_own="canvases")
        words = " ".join(map(self.display.say, scene.description))
        html = tag(
            "div.sh-figure",
            tag("div.sh-stage", canvases, role="img", aria_label=words),
            scene.legend and legend(scene.legend),
            beside and panels(beside, self.display.marks, ""),
        )
        return html.having(scene=scene)

    @property
    def asks(self) -> str:
        """What to do next, if a pick has made that more exact than the game's prompt."""
        return next((menu.asks for menu in self.scene.menus if menu.asks), "")

    def menus(self, *more: Content) -> Html:
        menus = [menu for menu in self.scene.menus if not menu.folded]
        # The status line says what a lone title would.
        are_titled = sum(bool(menu.title) for menu in menus) > 1
        return tag(
            "div.sh-choices",
            (self._menu(menu, are_titled or not menu.columns) for menu in menus),
            more,
            role="group",
            aria_label="Choices",
            tabindex=-1,
            data_key="choices",
        )

    def description(self) -> Html:
        lines = [*map(self.display.say, self.scene.description)]
        lines += (panel.words for panel in self.scene.panels)
        return in_words("The board in words", lines)

    def _target(self, target: Spot | Choice) -> dict[str, object]:
        is_offered = target.move in self.display.offered
        return {
            "type": "button",
            "data_move": target.move if is_offered else None,
            "data_try": None if is_offered else target.move,
            "data_pick": target.pick,
            "data_hinted": (target.move, target.pick) == self._hinted,
        }

    def _spots(self) -> Iterator[Html]:
        places = self.scene.places
        lit = [places[name] for name in (*self.display.marks, *self.scene.shaded) if name in places]
        for spot in self.scene.spots:
            box = spot.box
            # A ring would hide a mark or a shade, so there a legal move has a dot instead.
            is_lit = any(
                abs(each.x - box.x) < box.width / 2 and abs(each.y - box.y) < box.height / 2
                for each in lit
            )
            yield _spot(spot, is_lit, **self._target(spot))

    def _choice(self, choice: Choice) -> Html:
        return tag(
            "button" + ".sh-primary" * choice.primary + ".sh-crossed" * choice.crossed,
            choice.art and icon(choice.art),
            (choice.label or choice.detail)
            and tag("span", choice.label, choice.detail and tag("small", " ", choice.detail)),
            aria_label=choice.spoken or None,
            title=choice.spoken or None,
            aria_pressed=None if choice.pressed is None else str(choice.pressed).lower(),
            data_key=f"{choice.label}:{choice.move or choice.spoken}",
            **self._target(choice),
        )

    def _menu(self, menu: Menu, is_titled: bool) -> Html:
        buttons = menu.choices and tag(
            "div.sh-buttons",
            map(self._choice, menu.choices),
            class_=f"sh-grid sh-by-{min(menu.columns, 4)}" if menu.columns else None,
        )
        return tag(
            "div.sh-menu" + ".sh-beside" * menu.beside + ".sh-loose" * (not menu.columns),
            is_titled and menu.title and tag("p.sh-label", menu.title, aria_hidden="true"),
            menu.note and tag("p.sh-note", menu.note, aria_live="polite"),
            buttons,
            style=f"--columns:{menu.columns}" if menu.columns else None,
            role="group",
            aria_label=menu.title or None,
        )


@lru_cache(maxsize=1024)
def _spot(spot: Spot, is_lit: bool, **target: object) -> Html:
    x, y, width, height = (f"{100 * length / SIZE:.2f}%" for length in spot.box[:4])
    style = f"left:{x};top:{y};width:{width};height:{height}"
    style += f";rotate:{spot.box.turn:.1f}deg" if spot.box.turn else ""
    return tag(
        "button" + ".sh-round" * spot.box.round + ".sh-quiet" * spot.quiet + ".sh-lit" * is_lit,
        style=style,
        title=spot.label,
        tabindex=-1,
        data_repeat=spot.confirms,
        **target,
    )


def _opener(title: str, drawer: str, page: str) -> Html:
    """The browser alone knows whether it is open, and the styles then show its drawer."""
    return tag("details", tag("summary", title), data_opens=drawer, data_key=f"{drawer} {page}")


def _drawer(name: str, contents: Content, page: str) -> Html:
    return tag(f"div.sh-drawer.sh-{name}", contents, data_key=f"{name} {page}")


def status(*parts: Content, tone: str = "") -> Html:
    """The one line that a screen reader follows."""
    return tag("p.sh-status", parts, role="status", class_=tone and f"sh-{tone}", data_key="status")


def advice(words: str) -> Html:
    said = words and tag("p.sh-advice", words)
    return tag("div.sh-live", said, aria_live="polite", data_key="advice")


def in_words(summary: str, lines: Iterable[Content]) -> Html:
    return blocks.folded(summary, tag("ul", (tag("li", line) for line in lines)), class_="sh-words")


def onward(leads: bool) -> dict[str, Any]:
    """The attributes of the button at the far end of the foot. One that `leads` has the focus."""
    return {"class_": "sh-onward" + " sh-primary" * leads, "data_first": leads, "data_key": "next"}


def stepper(
    turn: Callable[[int], None],
    steps: Sequence[int],
    index: int,
    last: Content = None,
    *,
    leads: bool = True,
    **attributes: Any,
) -> Content:
    """Back and Next, which `turn` to the neighbours of `steps[index]`. `last` is the last Next."""
    before, after = steps[max(index - 1, 0)], steps[min(index + 1, len(steps) - 1)]
    is_last = index + 1 == len(steps)
    back = button("Back", turn, before, disabled=not index, data_key="back", **attributes)
    forward = button("Next", turn, after, disabled=is_last, **onward(leads), **attributes)
    return back, last if is_last and last is not None else forward


def standing(rule: Rule) -> Html:
    return tag("span.sh-standing", rule.standing, class_=f"sh-{rule.standing}")


def cited(rule: Rule) -> Html:
    return join(tag("b", f"Rule {rule.number}, {rule.title} "), standing(rule), " ", rule.statement)


def move_box(enabled: bool = True) -> Html:
    box = tag(
        "input",
        name="move",
        aria_label="Type a move",
        placeholder="Type a move",
        autocomplete="off",
        autocapitalize="none",
        spellcheck="false",
        maxlength=80,
    )
    go = tag("button", "Go", type="submit", aria_disabled=None if enabled else "true")
    return tag("form.sh-typed", box, go, data_submit="typed", data_key="typed")
