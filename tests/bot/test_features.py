"""What the features add must not clash, and what shared code asks of each kind must be there."""

from collections import Counter
from typing import get_args

import pytest
from pydantic import ValidationError

from bot.buttons import ButtonData
from bot.features import bot_features
from bot.locales import texts
from engine.competitions.storing import life_cycles
from engine.features import features
from tests.support.wording import EACH_LANGUAGE


def repeated(names):
    return [name for name, count in Counter(names).items() if count > 1]


def test_no_two_features_use_one_name():
    for half, tables in ((features(), ["jobs"]), (bot_features(), ["sources", "subjects", "table_styles"])):
        for table in tables:
            assert repeated(name for feature in half for name in getattr(feature, table)) == []
    shapes = (
        (verb, len(data.model_fields))
        for data in ButtonData.__subclasses__()
        for verb in get_args(data.model_fields["verb"].annotation)
    )
    assert repeated(shapes) == []


def test_data_without_a_verb_is_no_button():
    bot_features()
    assert [
        data for data in ButtonData.__subclasses__() if data.read(":".join(["", *"1" * (len(data.model_fields) - 1)]))
    ] == []


def test_every_buttons_data_reads_back_and_admits_no_colon():
    bot_features()
    for data in ButtonData.__subclasses__():
        values = {name: (*get_args(field.annotation), 1)[0] for name, field in reversed(data.model_fields.items())}
        words = [name for name, field in data.model_fields.items() if field.annotation is str]
        values |= dict.fromkeys(words, "geier")
        assert data.unpack(data(**values).pack()) == data(**values)
        for name in words:
            with pytest.raises(ValidationError):
                data(**values | {name: "a:b"})


def test_every_origin_has_a_style_and_a_reason_if_it_cannot_be_stopped():
    origins = {origin.model_fields["kind"].default: origin for feature in features() for origin in feature.origins}
    assert origins.keys() == {kind for feature in bot_features() for kind in feature.table_styles}
    unstoppable = [kind for kind, origin in origins.items() if not origin.policy.stopping]
    assert unstoppable and all(texts("en").has(f"refusal-{kind}-table") for kind in unstoppable)


@pytest.mark.parametrize("language", EACH_LANGUAGE)
@pytest.mark.parametrize("kind", life_cycles())
def test_every_kind_of_competition_has_the_texts_of_the_shared_handlers(kind, language):
    keys = [f"{kind}-title", f"{kind}-withdrew", *(f"answer-{kind}-{each}" for each in ("entered", "waiting", "left"))]
    keys += (f"refusal-{kind}-{each}" for each in ("over", "already-entered", "not-entered", "join-in-group"))
    keys += (f"button-{kind}-new", f"{kind}-standing")
    assert all(texts(language)(key, place=1, players=2, points=1) for key in keys)
