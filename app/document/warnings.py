"""Things in a scene file that are kept, but do not do what their writer may think."""

from app.document.scene import Scene

_ROUNDED_TYPE = {"segment": "capsule", "polygon": "rounded"}


def idle_keys(scene: Scene) -> list[str]:
    """One sentence for each kind of shape that has a radius in vain."""
    sentences = []
    for kind, rounded in _ROUNDED_TYPE.items():
        names = [
            item.name
            for item in scene.bodies
            if item.extra.get("radius") is not None and item.shape.kind == kind
        ]
        if names:
            who = names[0] + (f" and {len(names) - 1:,} more" if len(names) > 1 else "")
            advice = f'use the type "{rounded}"'
            sentences.append(f"The radius of {who} is ignored, since a {kind} has none: {advice}.")
    return sentences
