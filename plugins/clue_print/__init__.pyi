from .faults import LackingCharacters
from .print_options import PARTS
from .printout import Printout, write_images, write_pdf

__all__ = ["PARTS", "LackingCharacters", "Printout", "write_images", "write_pdf"]
