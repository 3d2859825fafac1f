"""Updates coming in. Telegram hears that we have one only after its effect is committed."""
