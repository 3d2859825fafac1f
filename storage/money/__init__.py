"""The ledger, and the wallets in it."""
