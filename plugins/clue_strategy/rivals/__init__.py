"""What the rivals' choices give away, and how near they are to winning.

Start at `weighted_deals.py`.
"""
