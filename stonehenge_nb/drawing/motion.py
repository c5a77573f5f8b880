"""What the browser should animate between two scenes."""

from typing import Any

from stonehenge_nb.drawing.scene import Scene, Sprite
from stonehenge_nb.drawing.svg import icon

MOST = 24  # more than this is a new game or a jump in a replay, not a move


def motions(before: Scene | None, after: Scene) -> list[dict[str, Any]]:
    if before is None or before.still != after.still:
        return []
    old, new = _sprites(before), _sprites(after)
    gone = [sprite for key, sprite in old.items() if key not in new]
    changes = []
    for key, sprite in new.items():
        here = sprite[2:4]
        if key not in old and sprite.entrance == "slide":
            if twin := next((each for each in gone if each.art == sprite.art), None):
                gone.remove(twin)
            changes.append((sprite, "move" if twin else "pop", [(twin or sprite)[2:4], here]))
        elif key not in old:
            changes.append((sprite, sprite.entrance, [sprite.origin or here, here]))
        elif (there := old[key][2:4]) != here:
            changes.append((sprite, "move", [there, *_route(sprite, there), here]))
    changes[:0] = [(sprite, "leave", [sprite[2:4]]) for sprite in gone]
    if len(changes) > MOST:
        return []
    return [
        {
            "svg": icon(sprite.art),
            "size": [sprite.art.width * sprite.scale, sprite.art.height * sprite.scale],
            "effect": effect,
            "path": path,
        }
        for sprite, effect, path in changes
    ]


def _sprites(scene: Scene) -> dict[str, Sprite]:
    return {each.key: each for each in scene.live if isinstance(each, Sprite)}


def _route(sprite: Sprite, start: tuple[float, float]) -> tuple[tuple[float, float], ...]:
    """Its last move's way, unless it comes from elsewhere, as after an undo."""
    if sprite.via and abs(complex(*sprite.via[0]) - complex(*start)) < 90:
        return sprite.via
    return ()
