"""The command line. `commands` lists what it offers."""
