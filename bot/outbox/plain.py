"""What to try when Telegram refuses a message and does not say why."""

import re

from markupsafe import Markup

from bot.layout.screen import Screen

_TAG = re.compile("<[^>]*>")  # Users' text is escaped, so every bracket is one of ours.


def plain(screen: Screen) -> Screen:
    """The same words and moves, without mentions, formatting, colours or buttons that are links."""
    html = _TAG.sub("", str(screen.html))
    rows = [[button._replace(style=None) for button in row if button.data] for row in screen.rows]
    return Screen(Markup(html), rows)
