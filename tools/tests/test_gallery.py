from PIL import Image

from tools import gallery


def test_the_gallery_shows_all_that_the_core_lists():
    assert (gallery.DOCS / "gallery.md").read_text("utf-8") == gallery.page(), "run python -m tools.gallery"
    for section in gallery.sections():
        rows = Image.open(gallery.DOCS / section.image).height // gallery.TILE
        assert rows == -(-len(section.pictures) // gallery.COLUMNS)
