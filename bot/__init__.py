"""The Telegram side: updates in, messages out, and the command line."""
