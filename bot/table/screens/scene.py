"""The gate between what is stored and what is drawn. No card passes that the viewer may not see."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup

from bot.layout.names import Names, mention, names_of, title_of
from bot.locales import Words, own_language, words
from engine.table.money import PlayerId
from engine.table.views import DealView, TableView, view_deal, view_table
from storage.core.groups import Group
from storage.core.people import Person
from storage.history.hands import StoredHand
from storage.tables.rooms import Room


@dataclass(frozen=True, slots=True)
class Scene:
    """An open table, for one viewer. Two scenes that are equal are drawn alike."""

    id: int
    table: TableView
    viewer: PlayerId | None
    words: Words
    names: Names
    user_ids: Mapping[PlayerId, int | None]
    title: str
    is_practice: bool

    def deal(self, number: int) -> DealView:
        """The running hand or the last one, whichever has this number."""
        return next(d for d in (self.table.running, self.table.last) if d and d.number == number)

    def mention(self, player: PlayerId) -> Markup:
        return mention(self.names[player], self.user_ids.get(player))


@dataclass(frozen=True, slots=True)
class PastHand:
    """A stored hand, for one viewer."""

    id: int
    table_id: int
    at: int
    title: str
    deal: DealView
    names: Names


def words_for(person: Person | None, group: Group) -> Words:
    """For what one person alone reads."""
    own = own_language(person.language, person.app_language) if person else None
    return words(own or group.language)


def scene_of(room: Room, viewer: PlayerId | None = None, language: Words | None = None) -> Scene:
    """A room as `viewer` knows it; by default, as an onlooker does.

    It is in the viewer's language, unless another is given. Names stay as the group reads them.
    """
    language, table = language or words_for(room.people.get(viewer or 0), room.group), room.table
    naming = language if room.group.is_private else words(room.group.language)
    # As on the scorecard, but a newcomer takes no name from those in play before being dealt in.
    dealt_in = {*table.gains, *(table.running.players if table.running else ())}
    order = sorted(room.people.values(), key=lambda person: (person.id not in dealt_in, person.id))
    return Scene(
        id=room.id,
        table=view_table(table, viewer),
        viewer=viewer,
        words=language,
        names=names_of(order, naming),
        user_ids={person.id: person.user_id for person in room.people.values()},
        title=title_of(room.group, language),
        is_practice=room.group.is_private,
    )


def past_of(
    hand: StoredHand,
    people: Mapping[int, Person],
    language: Words,
    viewer: PlayerId | None,
    title: str = "",
) -> PastHand:
    """`people` are named in their order, which tells apart two of one name."""
    deal, names = view_deal(hand.deal, viewer), names_of(people.values(), language)
    return PastHand(hand.id, hand.table_id, hand.at, title, deal, names)
