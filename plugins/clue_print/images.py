"""Pages as PNG, and the cards and the board as a print shop takes them."""

import re
from collections.abc import Callable
from functools import partial
from io import BytesIO

from PIL.PngImagePlugin import PngInfo
from pypdfium2 import PdfDocument

from clue_core import fold
from clue_print.own_files import image_signature
from clue_print.painter import paint_pages
from clue_print.print_job import Page, PrintJob

# A poker card is 2.5 by 3.5 inches, and a shop wants an eighth more on each side, at 300 dpi.
_CARD_PIXELS, _BLEED_PIXELS, _CARD_DPI = 750, 37.5, 300
_CELL_PIXELS, _CELL_INCHES, _MOST_PIXELS = 200, 20 / 25.4, 8192


def page_png(pdf: bytes, index: int, scale: float, dpi: float, signature: str = "") -> bytes:
    """A page, with so many pixels to the point. A file to keep gets a `signature`."""
    packed, document, fields = BytesIO(), PdfDocument(pdf), PngInfo()
    if signature:
        fields.add_text("Software", signature)
    try:
        picture = document[index].render(scale=scale).to_pil()
        picture.save(packed, "PNG", dpi=(dpi, dpi), compress_level=3, pnginfo=fields)
    finally:
        document.close()
    return packed.getvalue()


def edition_images(job: PrintJob) -> dict[str, Callable[[], bytes]]:
    """Each file's name, and what draws it. Whatever cannot be printed is refused before that."""
    faces = [(card, job.face(card)) for card in job.ruleset.cards.all]
    for card in job.extra_cards:
        name = f"{card.deck} {card.title or card.text}"[:40]
        faces.append((f"{name} x{card.count}", job.face(card)))
    cards = {f"card-{n:03}-{slug(name)}": face for n, (name, face) in enumerate(faces, 1)}
    cards["back"] = job.back()
    decks = dict.fromkeys(card.deck for card in job.extra_cards)
    cards |= {f"back-{n}-{slug(deck)}": job.back(deck) for n, deck in enumerate(decks, 1)}
    unit = _CARD_PIXELS / job.CARD.width
    pages = [Page(name, shapes, bare=True) for name, shapes in cards.items()]
    pdf = paint_pages(job, pages, job.CARD.inset(-_BLEED_PIXELS / unit), unit)
    images: dict[str, Callable[[], bytes]] = {}
    if job.ruleset.layout:
        images["board.png"] = board_png(job, image_signature("board.png"), _MOST_PIXELS)
    for index, name in enumerate(cards):
        file = f"{name.rstrip('-')}.png"
        images[file] = partial(page_png, pdf, index, 1, _CARD_DPI, image_signature(file))
    return images


def board_png(job: PrintJob, signature: str, most_pixels: int) -> Callable[[], bytes]:
    """What draws the board in one piece."""
    box = job.board_box
    cell = min(_CELL_PIXELS, int(most_pixels / max(box.width, box.height)) // 5 * 5)
    board = paint_pages(job, [Page("board", job.board(), bare=True)], box, cell)
    return partial(page_png, board, 0, 1, cell / _CELL_INCHES, signature)


def slug(name: str) -> str:
    """A name that is safe in a path on any system."""
    return "-".join(re.findall(r"[^\W_]+", fold(name)))[:50]
