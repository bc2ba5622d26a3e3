"""Builds lesson.pptx: a short lesson with a question. Then run `mien present lesson.pptx -o lesson.html`.

All that Mien reads is in the speaker notes and the shapes' names, which you could as well type in PowerPoint.
"""

import sys
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.util import Inches, Pt

NIGHT, WHITE, PALE, GOLD, BLUE, GREY = "14213D", "FFFFFF", "C5D0E6", "FCB42C", "3F8EFC", "D9DCE3"

deck = Presentation()
deck.slide_width, deck.slide_height = Inches(13.333), Inches(7.5)


def paint(fill: Any, colour: str) -> None:
    fill.solid()
    fill.fore_color.rgb = RGBColor.from_string(colour)  # type: ignore[no-untyped-call]


def write(shape: Any, text: str, points: int, colour: str, align: PP_ALIGN = PP_ALIGN.LEFT) -> None:
    shape.text_frame.text = text
    shape.text_frame.vertical_anchor = MSO_ANCHOR.MIDDLE
    for paragraph in shape.text_frame.paragraphs:
        paragraph.alignment = align
        for run in paragraph.runs:
            run.font.size = Pt(points)
            paint(run.font.fill, colour)


def slide(title: str, notes: str, points: int = 38, top: float = 0.4) -> Any:
    """Returns its shapes."""
    added = deck.slides.add_slide(deck.slide_layouts.get_by_name("Title Only"))
    paint(added.background.fill, NIGHT)
    heading = added.shapes.title
    heading.name = "Title"
    heading.left, heading.top, heading.width, heading.height = map(Inches, (0.7, top, 7.0, 1.2))
    write(heading, title, points, WHITE)
    added.notes_slide.notes_text_frame.text = notes
    return added.shapes


def ball(shapes: Any, name: str, x: float, y: float, size: float, colour: str) -> None:
    added = shapes.add_shape(MSO_SHAPE.OVAL, *map(Inches, (x - size / 2, y - size / 2, size, size)))
    added.name = name
    paint(added.fill, colour)
    added.line.fill.background()
    added.shadow.inherit = False


def label(shapes: Any, text: str, x: float, y: float, points: int = 24) -> None:
    added = shapes.add_textbox(*map(Inches, (x - 1.5, y, 3.0, 0.7)))
    added.text_frame.word_wrap = True
    write(added, text, points, PALE, PP_ALIGN.CENTER)


def in_line(shapes: Any, moon: float, earth: float) -> None:
    """The three bodies, each grouped with its name."""
    for name, x, size, colour in (("Sun", 3.0, 3.2, GOLD), ("Moon", moon, 0.7, GREY), ("Earth", earth, 1.6, BLUE)):
        group = shapes.add_group_shape()
        y = 5.9 - 0.35 * x
        ball(group.shapes, name, x, y, size, colour)
        label(group.shapes, name, x, y + size / 2 + 0.1)


cover = slide("Eclipses", "<wave/>Hello! Today we will see why the Sun sometimes goes dark at noon.", 66, 2.6)
label(cover, "A short lesson", 2.1, 3.9, 26)
ball(cover, "Sun", 9.7, 3.75, 4.2, GOLD)
ball(cover, "Moon", 9.4, 3.55, 4.1, "0A1226")

solar = slide(
    "A solar eclipse",
    """Light leaves <point at="Sun"/>the Sun, and in about eight minutes it reaches <point at="Earth"/>the Earth.
Now and then, <point at="Moon">the Moon passes <emphasis>exactly</emphasis> between them</point>, and we are in its \
shadow.""",
)
in_line(solar, moon=8.3, earth=11.2)

lunar = slide(
    "Your turn",
    """Now the Moon has moved <point at="Moon"/>to the far side of the Earth.
<question>Which one is in shadow now?
<wrong answer="The Sun"><shake/>Not the Sun. <point at="Sun"/>It makes the light. Try again.</wrong>
<wrong answer="The Earth">Close, but nothing stands between the Sun and <point at="Earth"/>the Earth.</wrong>
<right answer="The Moon"><expression name="happiness">It is the Moon!</expression> <point at="Earth"/>The Earth blocks \
its light, and we call that a lunar eclipse.</right>
</question>""",
)
in_line(lunar, moon=11.6, earth=8.6)

summary = slide(
    "Remember",
    """So, ask what is in the middle. <point at="Solar"/>The Moon makes a solar eclipse, and <point at="Lunar"/>the \
Earth makes a lunar one. <nod/>Thank you for listening.""",
)
for name, middle, colour, y in (("Solar", "Moon", GREY, 3.0), ("Lunar", "Earth", BLUE, 5.2)):
    ball(summary, middle, 2.2, y, 1.2, colour)
    line = summary.add_textbox(*map(Inches, (3.3, y - 0.5, 9.5, 1.0)))
    line.name, line.text_frame.word_wrap = name, True
    write(line, f"{name}: the {middle} is in the middle", 32, WHITE)

deck.save(sys.argv[1] if len(sys.argv) > 1 else "lesson.pptx")
