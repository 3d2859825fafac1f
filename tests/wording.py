"""Knowing a sentence again, in whatever language its reader has."""

import re

from bot.locales import LANGUAGES, words

_BLANKS = dict.fromkeys(("amount", "chips", "coins", "least", "number", "other", "price"), "\0")
_BLANKS |= dict.fromkeys(("title", "wallet"), "\0")


def saying(*keys):
    """A pattern for the first line of any of these messages."""
    texts = {words(each).text(key, **_BLANKS) for each in LANGUAGES for key in keys}
    firsts = sorted(text.partition("\n")[0] for text in texts)
    return re.compile("|".join(re.escape(text).replace("\0", ".+") for text in firsts))
