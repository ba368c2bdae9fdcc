"""`tests/conftest.py` has loaded aiogram as the bot does."""

from aiogram import methods, types
from pydantic import BaseModel, TypeAdapter, create_model


def test_a_type_is_built_only_when_it_is_used():
    assert not types.PassportElementErrorSelfie.__pydantic_complete__
    assert types.PassportElementErrorSelfie(type="passport", file_hash="x", message="y").source == "selfie"


def test_so_is_a_method_but_no_model_of_anyone_elses():
    assert not methods.SetPassportDataErrors.__pydantic_complete__
    assert methods.SetPassportDataErrors(user_id="7", errors=[]).user_id == 7
    assert create_model("Other", number=int).__pydantic_complete__


def test_every_type_and_method_can_still_be_built():
    found = [getattr(package, name) for package in (types, methods) for name in package.__all__]
    models = tuple(each for each in found if isinstance(each, type) and issubclass(each, BaseModel))
    assert len(models) > 500
    assert TypeAdapter(tuple[models]).pydantic_complete
