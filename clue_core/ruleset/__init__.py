"""TOML in, frozen `Ruleset` out: find, layer, check, write back."""
