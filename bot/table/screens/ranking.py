"""What beats what, with an example of each kind."""

from markupsafe import Markup

from bot.layout.screen import lines
from bot.locales import Words
from engine.ranking import Kind
from engine.rules import Rules


def best_to_worst(words: Words, rules: Rules) -> Markup:
    kinds = (kind for kind in reversed(rules.ranking.kinds) if kind is not Kind.SPECIAL)
    return lines(
        words.html("rules-hands"),
        *(words.html(f"rules-hands.{kind.name.lower()}") for kind in kinds),
        words.html("rules-within-a-kind"),
    )
