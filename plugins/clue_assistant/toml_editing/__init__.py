"""The one way to change a TOML file in place, for notes and for the studio's editions."""
