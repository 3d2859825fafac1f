"""What is kept: the ledger, open tables, finished hands, people and groups.

`Database` runs work in a transaction. The other modules are plain functions of that transaction.
"""
