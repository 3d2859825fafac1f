"""Three fixed hands that teach the game. Nothing is stored: each button names its step."""
