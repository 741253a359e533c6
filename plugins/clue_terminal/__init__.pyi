from .moved import SeatFile

__all__ = ["SeatFile"]
