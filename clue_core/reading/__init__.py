"""Checked values out of what people write: TOML files, JSON lines and names."""
