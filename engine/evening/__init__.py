"""An evening, which is one table's life: its scores, titles, achievements and rare moments.

It is all worked out from `Finished`, an onlooker's view of a hand, and so cannot tell of a card
that the whole table did not see.
"""
