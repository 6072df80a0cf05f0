"""Change a TOML file's text so that everything else in it stays byte for byte as it was."""
