"""What any message is made of: text, buttons, and how much of them fits."""
