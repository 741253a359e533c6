"""A game behind its links. It runs in the server, and in the worker of an exported site."""
