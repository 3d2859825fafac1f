"""One term for one thing. The others are still understood when they are typed."""

import re

import pytest

from bot.locales import LANGUAGES
from tests.bot.locales.test_catalogues import at_their_longest

REJECTED = {
    "en": r"\b([Ee]venings?|[Tt]onight's|[Tt]rips|cap|[Ss]tacks?|an all in|is no straight)\b",
    "zh-Hans": "锅|暗牌|明牌|暗注|明注|跟到底|补码|连庄王|手数封顶|每一?手|收牌|被叫",
    "zh-Hant": "鍋|暗牌|明牌|暗注|明注|跟到底|補碼|連莊王|封頂|每一?手|收牌|被叫|復盤"
    "|私聊|設置|命令|超時|信息",  # Taiwan has other words for these.
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_has_a_rejected_term(language):
    read = {key: text for key, text in at_their_longest(language) if not key.endswith(".words")}
    assert {key: text for key, text in read.items() if re.search(REJECTED[language], text)} == {}


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_the_search_finds_them_among_the_words_that_may_be_typed(language):
    typed = [text for key, text in at_their_longest(language) if key.endswith(".words")]
    assert re.search(REJECTED[language], " ".join(typed))
