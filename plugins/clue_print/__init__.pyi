from .print_options import PARTS
from .printout import Printout, write_images, write_pdf

__all__ = ["PARTS", "Printout", "write_images", "write_pdf"]
