from .drafting.generator.search import generate_board

__all__ = ["generate_board"]
