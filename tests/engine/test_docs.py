import doctest
import json
import re
from pathlib import Path

import engine

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_engines_example_runs():
    example = "".join(blocks("engine.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(example, {}, "engine.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(test)
    assert (failed, attempted) == (0, example.count(">>>"))
    assert attempted


def test_the_engines_page_lists_every_public_name():
    names = (DOCS / "engine.md").read_text("utf-8").partition("## Names")[2]
    assert set(engine.__all__) <= set(re.findall(r"`(\w+)`", names))


def test_the_record_in_the_manual_replays_to_the_result_given_there():
    record, result = map(json.loads, blocks("hand-record.md", "json"))
    assert engine.Record.from_json(record).result() == result
