from .seat_file import SeatFile

__all__ = ["SeatFile"]
