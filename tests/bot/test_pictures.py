"""The pictures, judged by their pixels."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.pictures import hand_picture, moment_picture, scorecard_chart, winnings_chart
from bot.pictures.axes import amount_marks, hand_marks
from bot.pictures.palette import BLACK, GAIN, LINES, LOSS, PAPER, RED, WINE, Colour
from bot.pictures.scorecard import Line
from engine.cards import DECK, Card, Suit, parse_cards

JPEG_ERROR = 32

LEFT_CARD, MIDDLE_CARD, RIGHT_CARD = (60, 70, 230, 340), (260, 40, 440, 340), (480, 70, 660, 340)
MIDDLE_RANK, MIDDLE_PIP = (255, 40, 330, 117), (260, 118, 320, 175)
PLOT = (0, 90, 720, 390)


def decode(jpeg: bytes) -> Image.Image:
    return Image.open(BytesIO(jpeg), formats=["JPEG"]).convert("RGB")


def hand(text: str) -> Image.Image:
    return decode(hand_picture(parse_cards(text)))


def chart(*nets: int) -> Image.Image:
    return decode(winnings_chart(nets))


def pixels_of(colour: Colour, picture: Image.Image) -> int:
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    red, green, blue = difference.split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[:JPEG_ERROR])


def in_the_middle(card: Card) -> Image.Image:
    return decode(hand_picture((DECK[0], card, DECK[1])))


@pytest.mark.parametrize("cards", [None, parse_cards("Ks Qh Kd")])
def test_a_hand_is_a_small_landscape_jpeg(cards: tuple[Card, ...] | None) -> None:
    jpeg = hand_picture(cards)
    assert decode(jpeg).size == (720, 400)
    assert len(jpeg) < 64_000


def test_a_blind_hand_shows_three_backs() -> None:
    picture = decode(hand_picture(None))
    for box in LEFT_CARD, MIDDLE_CARD, RIGHT_CARD:
        assert pixels_of(WINE, picture.crop(box)) > 10_000


def test_all_52_faces_differ() -> None:
    assert len({in_the_middle(card).crop(MIDDLE_CARD).tobytes() for card in DECK}) == 52


@pytest.mark.parametrize("suit", Suit)
def test_every_index_is_in_the_colour_of_its_suit(suit: Suit) -> None:
    right, wrong = (RED, BLACK) if suit in (Suit.HEARTS, Suit.DIAMONDS) else (BLACK, RED)
    for picture in (in_the_middle(card) for card in DECK if card.suit is suit):
        for box in MIDDLE_RANK, MIDDLE_PIP:
            assert pixels_of(right, picture.crop(box)) > 300
            assert pixels_of(wrong, picture.crop(box)) == 0


def test_cards_lie_in_the_order_given() -> None:
    for text, red_box in ("9h 2s 5c", LEFT_CARD), ("2s 5c 9h", RIGHT_CARD):
        boxes = LEFT_CARD, MIDDLE_CARD, RIGHT_CARD
        assert [box for box in boxes if pixels_of(RED, hand(text).crop(box))] == [red_box]


@pytest.mark.parametrize("text", ["", "As Ks", "As Ks Qs Js"])
def test_a_hand_has_three_cards(text: str) -> None:
    with pytest.raises(ValueError, match="3 cards"):
        hand(text)


def test_the_same_input_gives_the_same_bytes_in_any_thread_and_order() -> None:
    hands = [DECK[first : first + 3] for first in range(0, 50, 7)]
    histories = [[-net, net] for net in range(8)]
    with ThreadPoolExecutor(4) as threads:
        pictures = list(threads.map(hand_picture, hands))
        charts = list(threads.map(winnings_chart, histories))
    assert pictures[::-1] == [hand_picture(cards) for cards in reversed(hands)]
    assert charts[::-1] == [winnings_chart(points) for points in reversed(histories)]


@pytest.mark.parametrize(
    ("nets", "colours"),
    [
        pytest.param([0, 350], {GAIN}, id="one hand"),
        pytest.param([0, 0, 0], {PAPER}, id="all zeros"),
        pytest.param([-10, -500, -90], {LOSS}, id="all negative"),
        pytest.param([0, 0, 40, 0], {GAIN}, id="touching zero"),
        pytest.param([-(10**12), 10**12], {GAIN, LOSS}, id="huge"),
        pytest.param(range(-200, 200), {GAIN, LOSS}, id="400 points"),
    ],
)
def test_the_line_has_the_colours_of_its_gains_and_losses(
    nets: list[int], colours: set[Colour]
) -> None:
    picture = chart(*nets)
    assert picture.size == (720, 440)
    plot = picture.crop(PLOT)
    assert {colour for colour in (GAIN, LOSS, PAPER) if pixels_of(colour, plot) > 200} == colours


def test_a_comeback_runs_from_bottom_left_to_top_right() -> None:
    picture = chart(-1000, 1000)
    assert pixels_of(LOSS, picture.crop((0, 250, 360, 390))) > 200
    assert pixels_of(GAIN, picture.crop((400, 90, 720, 230))) > 200


def test_a_chart_needs_a_hand() -> None:
    with pytest.raises(ValueError, match="at least one hand"):
        winnings_chart([0])


@pytest.mark.parametrize(
    ("nets", "marks"),
    [
        ([0], [-1, 0, 1]),
        ([1], [0, 1]),
        ([350], [0, 100, 200, 300, 400]),
        ([-1234, -70], [-1500, -1000, -500, 0]),
        ([-1, 10**12], [-5 * 10**11, 0, 5 * 10**11, 10**12]),
    ],
)
def test_amounts_are_round_and_enclose_zero_and_the_line(nets: list[int], marks: list[int]) -> None:
    assert list(amount_marks(nets)) == marks


@pytest.mark.parametrize(
    ("start", "last", "marks"),
    [
        (0, 1, [1]),
        (0, 7, [2, 4, 6]),
        (0, 40, [10, 20, 30, 40]),
        (1234, 1434, [1250, 1300, 1350, 1400]),
    ],
)
def test_hands_are_marked_at_round_numbers(start: int, last: int, marks: list[int]) -> None:
    assert list(hand_marks(start, last)) == marks


@pytest.mark.parametrize("step", [0, 100, 10**11])
@pytest.mark.parametrize("count", [2, 8])
def test_each_line_of_a_scorecard_ends_in_a_badge_of_its_own(count: int, step: int) -> None:
    lines = [Line(str(place), [0, place, (4 - place) * step]) for place in range(1, count + 1)]
    picture = decode(scorecard_chart(range(3), lines))
    drawn = [colour for colour in LINES.values() if pixels_of(colour, picture) > 700]
    assert drawn == list(LINES.values())[:count]


def test_a_moment_shows_its_pot_and_each_of_its_hands() -> None:
    special, kings, aces = map(parse_cards, ("5s 3h 2d", "Ks Kh Kd", "As Ah Ad"))
    moments = [([special], 90), ([special], 80), ([special, kings], 90), ([special, aces], 90)]
    assert len({moment_picture(*moment) for moment in moments}) == len(moments)
