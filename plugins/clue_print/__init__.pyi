from .print_options import MAX_SETS, PARTS, usual_parts
from .printout import Printout, write_images, write_pdf, write_tabletop

__all__ = [
    "MAX_SETS",
    "PARTS",
    "Printout",
    "usual_parts",
    "write_images",
    "write_pdf",
    "write_tabletop",
]
