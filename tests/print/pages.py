"""Reads a printout back."""

from io import BytesIO

from PIL import Image
from pypdf import PdfReader


def captions(file):
    return [entry.title for entry in PdfReader(file).outline]


def text(file, page):
    """The words of a page, counted from 1, or from -1 at the end."""
    return " ".join(PdfReader(file).pages[page - (page > 0)].extract_text().split())


def picture(printout, index, dots_a_millimetre=2):
    return Image.open(BytesIO(printout.png(index, 25.4 * dots_a_millimetre))).convert("RGB")


def near_black(page):
    """The share of a page that is darker than a third of white."""
    return sum(page.convert("L").histogram()[:85]) / (page.width * page.height)
