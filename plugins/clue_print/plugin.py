"""An edition as a print-and-play PDF."""
