#!/usr/bin/env python3
"""Draws docs/images/speed.svg from the first table of docs/performance.md."""

from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
SERIES = {
    "Batch, avx512": ("batch", "#1d5fbf"),
    "One puzzle a call, avx512": ("one puzzle a call", "#86b4f0"),
}
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 720, 130, 60, 66, 14, 12


def table_row(label: str) -> list[str]:
    """The cells that follow `label` in its row."""
    lines = (DOCS / "performance.md").read_text(encoding="utf-8").splitlines()
    row = next(line for line in lines if line.startswith(f"| {label} |"))
    return [cell.strip() for cell in row.split("|")[2:-1]]


def text(x: float, y: float, words: str, extra: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{extra}>{words}</text>'


def bar(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.1f}" height="{BAR - 1}" fill="{colour}"/>'


def chart() -> str:
    sets = table_row("Times as fast as tdoku")
    ratios = {label: [float(cell) for cell in table_row(label)] for label in SERIES}
    scale = (WIDTH - LEFT - RIGHT) / max(max(row) for row in ratios.values())
    pitch = len(SERIES) * BAR + GAP
    bottom = TOP + len(sets) * pitch

    title = "Solving with a proof of uniqueness: times as fast as tdoku, on one thread with AVX-512"
    parts = [text(16, 26, title, ' font-weight="bold"')]
    for place, (label, (name, colour)) in enumerate(SERIES.items()):
        parts += [bar(LEFT + 90 * place, 39, BAR, colour), text(LEFT + 90 * place + 20, 50, name)]
        for index, ratio in enumerate(ratios[label]):
            y = TOP + index * pitch + place * BAR
            parts.append(bar(LEFT, y, ratio * scale, colour))
            parts.append(text(LEFT + ratio * scale + 5, y + 11, f"{ratio:.1f}&#215;"))
    for index, name in enumerate(sets):
        parts.append(text(LEFT - 8, TOP + index * pitch + BAR + 4, name, ' text-anchor="end"'))
    x = LEFT + scale
    parts.append(f'<path d="M{x:.0f} {TOP - 4}V{bottom}" stroke="#222" stroke-dasharray="3"/>')
    parts.append(text(x, bottom + 14, "tdoku", ' text-anchor="middle"'))

    size = f'width="{WIDTH}" height="{bottom + 26}"'
    style = 'font-family="sans-serif" font-size="13" fill="#222"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>'
    return "\n".join([head, f'<rect {size} fill="#fff"/>', *parts, "</svg>", ""])


if __name__ == "__main__":
    (DOCS / "images" / "speed.svg").write_text(chart(), encoding="utf-8")
