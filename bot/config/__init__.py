"""The operator's side: settings, logs, and why the bot cannot run."""
