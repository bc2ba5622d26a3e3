import io
import sys
import zipfile

import pytest
from PIL import Image
from pptx import Presentation
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI

from adapters.python.tests.presenter.decks import block, deck_of, move
from mien import MienWarning
from mien.agents.presenter import rendering
from mien.agents.presenter.deck import read_deck

OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)


def saved(deck):
    deck.save(file := io.BytesIO())
    return file.getvalue()


def read(deck, folder):
    deck.save(folder / "a.pptx")
    return read_deck(folder / "a.pptx", folder / "copy.pptx")


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def edited(name, edit):
    with zipfile.ZipFile(io.BytesIO(saved(deck_of("One.", "Two.")))) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    return zipped({**parts, name: edit(parts.get(name))})


def all_hidden():
    deck = deck_of("One.")
    deck.slides[0].element.set("show", "0")
    return saved(deck)


DAMAGED = {
    "it is empty": lambda: b"",
    "it is not a PowerPoint deck (.pptx)": lambda: b"%PDF-1.7",
    "it is damaged or cut short": lambda: saved(deck_of("One."))[:9000],
    "it has a password": lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "it is in an old Office format, such as .ppt": lambda: OLD_OFFICE,
    "it unpacks to 80 MB": lambda: edited("ppt/slides/slide1.xml", lambda _: bytes(80 << 20)),
    '"a" is not packed as PowerPoint packs it': lambda: zipped({"a": "b"}, zipfile.ZIP_BZIP2),
    "it is not a PowerPoint deck; if it is another kind": lambda: zipped({"content.xml": "<a/>"}),
    "it is an Office file, but not": lambda: edited("[Content_Types].xml", lambda xml: xml.replace(b".main+", b".x+")),
    "it is damaged (": lambda: edited("ppt/slides/slide2.xml", lambda xml: xml[:200]),
    "slide 2 is damaged (": lambda: edited("ppt/slides/slide2.xml", lambda xml: xml.replace(b"p:cNvPr", b"p:other")),
    "it has no slides": lambda: saved(deck_of()),
    "all its slides are hidden": all_hidden,
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_file_that_cannot_be_presented_is_named_with_its_cause(cli, tmp_path, cause):
    (tmp_path / "a.pptx").write_bytes(DAMAGED[cause]())
    status, said = cli("present", "a.pptx", "-o", "a.html")
    assert status == 2 and said.startswith(f"mien: a.pptx: {cause}") and said.count("\n") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["a.pptx"]


def test_a_talks_arguments_are_checked_before_its_deck(cli, monkeypatch):
    assert "a.pptx: cannot read it" in cli("present", "a.pptx", "-o", "a.html")[1]
    assert 'a.csv: a talk is a .html or a .mp4 file, not ".csv"' in cli("present", "a.pptx", "-o", "a.csv")[1]
    assert "there is no folder" in cli("present", "a.pptx", "-o", "nowhere/a.html")[1]
    monkeypatch.setitem(sys.modules, "pptx", None)
    assert 'pip install ".[present]"' in cli("present", "a.pptx", "-o", "a.html")[1]


@pytest.mark.parametrize("kind", [b"slideshow.main", b"template.main"])
def test_a_show_or_a_template_reads_as_a_deck(tmp_path, kind):
    (tmp_path / "a").write_bytes(edited("[Content_Types].xml", lambda xml: xml.replace(b"presentation.main", kind)))
    assert [slide.notes for slide in read_deck(tmp_path / "a", tmp_path / "copy")] == ["One.", "Two."]


def test_shapes_are_found_through_groups_and_layouts(tmp_path):
    deck = deck_of("")
    shapes = deck.slides[0].shapes
    outer = shapes.add_group_shape()
    inner = outer.shapes.add_group_shape()
    block(inner.shapes, "first", (0, 0, 1, 1))
    block(inner.shapes, "second", (3, 0, 1, 1))
    inner.element.xfrm.set("flipH", "1")
    move(outer, (3, 3, 2, 1.5), rotation=90)
    block(shapes, "half off", (9, 0, 2, 1.5))
    block(shapes, "off", (11, 0, 1, 1))
    hidden = shapes.add_group_shape()
    block(hidden.shapes, "hidden", (1, 1, 1, 1))
    hidden.element.xpath("./*/p:cNvPr")[0].set("hidden", "1")

    boxes = {shape.name: shape.box for shape in read(deck, tmp_path)[0].shapes}
    # Flipped to the right end, which a quarter turn clockwise takes to the bottom.
    assert boxes["first"] == pytest.approx((0.325, 4.25 / 7.5, 0.475, 4.75 / 7.5))
    assert boxes["Title 1"] == pytest.approx((0.05, 0.04, 0.95, 0.207), abs=0.001)
    assert boxes["half off"] == pytest.approx((0.9, 0, 1, 0.2))
    assert boxes["off"] is None and boxes["hidden"] is None


def test_libreoffice_is_given_no_macro_and_no_linked_content(tmp_path):
    deck = deck_of("")
    slide = deck.slides[0]
    Image.new("RGB", (1, 1)).save(tmp_path / "private.png")
    slide.part.relate_to((tmp_path / "private.png").as_uri(), RELATIONSHIP_TYPE.IMAGE, is_external=True)
    slide.shapes.title.text_frame.paragraphs[0].runs[0].hyperlink.address = "notes.txt"
    macros = Part(PackURI("/ppt/vbaProject.bin"), "application/vnd.ms-office.vbaProject", deck.part.package, b"macro")
    deck.part.relate_to(macros, "http://schemas.microsoft.com/office/2006/relationships/vbaProject")
    with pytest.warns(MienWarning, match="linked picture .* is not fetched"):
        read(deck, tmp_path)
    links = Presentation(tmp_path / "copy.pptx").slides[0].part.rels.values()
    assert [link.target_ref for link in links if link.is_external] == ["notes.txt"]
    assert not any("vba" in name for name in zipfile.ZipFile(tmp_path / "copy.pptx").namelist())


@pytest.mark.parametrize(
    "script, cause",
    [
        (None, "slides need LibreOffice Impress: install it, or set MIEN_LIBREOFFICE"),
        ("echo Error: source file could not be loaded", "could not draw it (Error: source file could not be loaded)"),
        ("sleep 60 & wait", "LibreOffice took over 1 s to draw it, and was stopped"),
    ],
)
def test_a_missing_failing_or_stuck_libreoffice_is_reported(cli, tmp_path, monkeypatch, script, cause):
    deck_of("One.").save(tmp_path / "a.pptx")
    office = tmp_path / "office"
    if script:
        office.write_text(f"#!/bin/sh\n{script}\n")
        office.chmod(0o755)
    monkeypatch.delenv("MIEN_LIBREOFFICE", raising=False)
    monkeypatch.setattr(rendering, "_NAMES", (str(office),))
    monkeypatch.setattr(rendering, "_PATIENCE", 0.0)
    monkeypatch.setattr(rendering, "_PATIENCE_PER_SLIDE", 1.0 if "took" in cause else 60.0)
    status, said = cli("present", "a.pptx", "-o", "a.html", "--voice", "espeak:en")
    assert status == 2 and cause in said and not (tmp_path / "a.html").exists()
