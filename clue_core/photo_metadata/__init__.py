"""Takes out of a photo's file where, when and with what it was taken, and leaves its pixels be.

Each format keeps a list of the parts that drawing needs. Any other part goes, known or not.
"""
