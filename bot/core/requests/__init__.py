"""From an update to a handler: reading it, routing it, and answering."""
