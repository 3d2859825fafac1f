"""The two messages of a call."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from bot.club.calls import actions
from bot.club.calls.actions import Call
from bot.core.context import Context, Due
from bot.core.due.outcome import Outcome
from bot.core.due.work import DueAction, DueMessage, Letter
from bot.core.requests.allowed_chats import admits
from bot.core.services import Services
from bot.layout.names import MENTIONS_A_MESSAGE, mention, names_of, title_of
from bot.layout.screen import Button, Screen, bold, lines
from bot.locales import Words
from bot.outbox import Priority
from bot.table.screens.scene import words_for
from storage.core import groups, people, roster
from storage.core.due import Item
from storage.db.database import Transaction


class Notice(NamedTuple):
    """What a call says, as things now stand."""

    text: Markup
    whom: Collection[int]
    """Those for whom it is still meant."""
    link: Button | None = None
    """For a private message."""


@dataclass(frozen=True, slots=True)
class Calling:
    """How a feature's kind of call is carried out."""

    kind: Call
    notice: Callable[[Services, Transaction, Item, Words], Notice | None]
    may_go: Callable[[Services, Item], bool] = lambda services, item: True
    on_called: Callable[[Context, int, int], object] = lambda context, group_id, person_id: None

    @property
    def work(self) -> Mapping[Due, DueAction | DueMessage]:
        message = partial(DueMessage, self._compose, self._priority)
        return {
            self.kind.private: message(on_tried=self._after_private),
            self.kind.mention: message(on_tried=self._after_mention),
        }

    def _priority(self, services: Services, item: Item) -> Priority | None:
        return Priority.BULK if self.may_go(services, item) else None

    def _compose(self, services: Services, tx: Transaction, item: Item) -> Letter | None:
        group = groups.get(tx, item.group_id)
        reader = people.by_id(tx, [item.person_id or 0]).get(item.person_id or 0)
        language = words_for(reader, group)
        notice = self.notice(services, tx, item, language)
        if notice is None or not admits(services, group.chat_id or 0, group):
            return None
        meant = set(notice.whom) - roster.gone(tx, group.id)
        if item.person_id:
            text = lines(bold(title_of(group, language)), notice.text)
            screen = Screen(text, [[notice.link]] if notice.link else [])
            return Letter(screen, is_loud=True) if item.person_id in meant else None
        known = {person.id: person for person in roster.everyone(tx, group.id, meant)}
        queued = (known[person] for person in item.data["people"] if person in meant)
        first = [person for person in queued if person.user_id][:MENTIONS_A_MESSAGE]
        names = names_of(known.values(), language)
        mentions = Markup(" · ").join(mention(names[p.id], p.user_id) for p in first)
        screen = Screen(lines(notice.text, mentions))
        return Letter(screen, is_loud=True, covers=[p.id for p in first]) if first else None

    def _after_private(self, context: Context, item: Item, outcome: Outcome) -> None:
        if outcome is Outcome.SENT:
            self.on_called(context, item.group_id, item.key)
        else:
            actions.queue_mention(context, self.kind, item)

    def _after_mention(self, context: Context, item: Item, outcome: Outcome) -> None:
        actions.go_on_mentioning(context, self.kind, item)
        for person in item.data["covers"] if outcome is Outcome.SENT else ():
            self.on_called(context, item.group_id, person)
