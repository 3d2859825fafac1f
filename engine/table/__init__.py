"""A table across many hands: seats, the waiting list, the dealer, and the chips that move.

`state` says what a table is. The functions of `seating` and `dealing` each take a table and give
the next one, or raise a `Refusal`.
"""
