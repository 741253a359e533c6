"""Each part of a printed game lays out pages of shapes, and `painter` puts them in a PDF."""
