"""`expert`: a bot that is hard to beat. Start reading at `bot.py`."""
