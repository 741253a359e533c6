from .print_options import MAX_SETS, PARTS, usual_parts
from .printout import Printout, write_images, write_pdf, write_tabletop
from .typeface import LackingCharacters

__all__ = [
    "MAX_SETS",
    "PARTS",
    "LackingCharacters",
    "Printout",
    "usual_parts",
    "write_images",
    "write_pdf",
    "write_tabletop",
]
