"""The smallest ruleset with a board."""

TINY = """
[cards]
suspects = ["Ann", "Bob"]
weapons = ["Axe", "Bow"]
rooms = ["Attic", "Barn"]
[board]
grid = '''
AA<1.
..2>B
'''
rooms = { A = "Attic", B = "Barn" }
"""
