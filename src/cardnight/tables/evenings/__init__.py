"""Card nights: several games, played by one company for one set of standings."""
