"""Decks for the presenter's tests."""

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE
from pptx.util import Inches


def deck_of(*notes):
    """A 10 by 7.5 inch deck, with a title and a body on each slide. None is a slide with no page of notes."""
    deck = Presentation()
    for number, text in enumerate(notes, 1):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text = f"Slide {number}"
        if text is not None:
            slide.notes_slide.notes_text_frame.text = text
    return deck


def block(shapes, name, inches, colour=(0, 0, 0)):
    shape = shapes.add_shape(MSO_SHAPE.RECTANGLE, *map(Inches, inches))
    shape.name = name
    shape.fill.solid()
    shape.fill.fore_color.rgb = RGBColor(*colour)
    shape.line.fill.background()
    shape.shadow.inherit = False
    return shape


def move(group, inches, rotation=0):
    """As dragging its handles does: the members keep their own coordinates."""
    group.left, group.top, group.width, group.height = map(Inches, inches)
    group.rotation = rotation
