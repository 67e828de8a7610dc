"""Outlines printed on the table, in the kind of line that the style uses."""

from pygame import FRect, Rect

from game.render.shapes import outline, stroked
from game.render.styles import Tabletop


def contour(rect: FRect | Rect, radius: float, surface: Tabletop) -> str:
    """Path data for a rectangle whose corners are round, cut or square, to suit the line."""
    if surface.line == "neon":
        return outline(rect, (radius * 2, 0, radius * 2, 0), cut=True)
    return outline(rect, 0 if surface.line == "bevel" else radius)


def printed(
    rect: FRect | Rect, radius: float, surface: Tabletop, width: float, opacity: float = 1
) -> str:
    """SVG markup for a rectangle's outline. A neon line glows up to 3 times `width` outside it."""
    path, ink = contour(rect, radius, surface), surface.ink
    if surface.material == "plain":
        return stroked(path, ink, width * 1.4, min(1, opacity * 1.8))
    if surface.line == "neon":
        haze = (stroked(path, ink, width * spread, opacity * 0.09) for spread in (6, 4.2, 2.6))
        return "".join(haze) + stroked(path, ink, width, opacity)
    if surface.line == "bracket":
        corners = brackets(rect, min(rect.w / 4, rect.h / 4, radius + width * 9), radius)
        hairline = stroked(path, ink, width * 0.8, opacity * 0.4)
        return hairline + stroked(corners, ink, width * 1.5, opacity)
    if surface.line == "bevel":
        shaded = f"M{rect.left} {rect.bottom}V{rect.top}H{rect.right}"
        lit = f"M{rect.left} {rect.bottom}H{rect.right}V{rect.top}"
        thick = width * 1.4
        return stroked(shaded, "#000000", thick, opacity) + stroked(lit, ink, thick, opacity)
    groove = contour(FRect(rect).move(0, width * 0.8), radius, surface)
    return stroked(groove, "#000000", width, opacity * 0.5) + stroked(path, ink, width, opacity)


def brackets(rect: FRect | Rect, arm: float, radius: float) -> str:
    """Path data for the four corners of a rectangle."""
    radius = min(radius, arm)
    return "".join(
        f"M{x + dx * arm:.1f} {y:.1f}H{x + dx * radius:.1f}"
        f"Q{x:.1f} {y:.1f} {x:.1f} {y + dy * radius:.1f}V{y + dy * arm:.1f}"
        for x, dx in ((rect.left, 1), (rect.right, -1))
        for y, dy in ((rect.top, 1), (rect.bottom, -1))
    )
