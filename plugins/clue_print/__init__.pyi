from .faults import LackingCharacters
from .print_options import MAX_SETS, PARTS
from .printout import PictureFolder, Printout, write_images, write_pdf, write_tabletop

__all__ = [
    "MAX_SETS",
    "PARTS",
    "LackingCharacters",
    "PictureFolder",
    "Printout",
    "write_images",
    "write_pdf",
    "write_tabletop",
]
