"""What is missing or outdated in each translation.

python -m tests.translations                    lists it
python -m tests.translations de                 for one language
python -m tests.translations de --checked KEY   records that a text fits today's English; without keys, that all do
"""

import argparse
from pathlib import Path
from zlib import crc32

import bot.locales
from bot.locales import ENGLISH, LANGUAGES
from bot.locales.sources import entries_in, files_of

# A line holds a text's key, the checksum of its English, and the languages that were checked against that.
RECORD = Path(bot.locales.__file__).with_name("checked.txt")
TRANSLATED = [language for language in LANGUAGES if language not in (ENGLISH, "ru")]  # Russian changes with English
_OWNERS_FILES = ("admin.ftl", "owners.ftl")


def checksum(entry):
    return f"{crc32(' '.join(entry.split()).encode()):08x}"[:6]


def texts_in(paths):
    return {key: entry for key, entry in entries_in(paths).items() if not key.startswith("-")}


def read_record(path):
    """The checksum of the English that each text was checked against, by key and language."""
    rows = (line.split() for line in path.read_text("utf-8").splitlines()) if path.exists() else ()
    return {(key, language): mark for key, mark, *languages in rows for language in languages}


def write_record(path, record):
    rows = {}
    for (key, language), mark in sorted(record.items()):
        rows.setdefault((key, mark), []).append(language)
    path.write_text("".join(f"{key} {mark} {' '.join(each)}\n" for (key, mark), each in rows.items()), "utf-8")


def state_of(language, record):
    """The keys that are missing, and those that are outdated."""
    english, own = texts_in(files_of(ENGLISH)), texts_in(files_of(language))
    wanted = texts_in(path for path in files_of(ENGLISH) if path.name not in _OWNERS_FILES)
    outdated = [key for key in own if key in english and record.get((key, language)) != checksum(english[key])]
    return [key for key in wanted if key not in own], outdated


def checked(record, language, keys):
    english, own = texts_in(files_of(ENGLISH)), texts_in(files_of(language))
    if unknown := [key for key in keys if key not in own or key not in english]:
        raise SystemExit(f"English and {language} do not both have: {' '.join(unknown)}")
    kept = {(key, each): mark for (key, each), mark in record.items() if key in english}
    return kept | {(key, language): checksum(english[key]) for key in keys or own if key in english}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("language", nargs="?", choices=TRANSLATED)
    parser.add_argument("--checked", nargs="*", metavar="KEY")
    options, record = parser.parse_args(), read_record(RECORD)
    if options.checked is not None:
        if options.language is None:
            parser.error("name the language that you have checked")
        write_record(RECORD, record := checked(record, options.language, options.checked))
    for language in [options.language] if options.language else TRANSLATED:
        missing, outdated = state_of(language, record)
        print(f"{language}: {len(missing)} missing, {len(outdated)} outdated")
        for state, keys in (("missing", missing), ("outdated", outdated)):
            print(*(f"  {state} {key}\n" for key in keys), sep="", end="")


if __name__ == "__main__":
    main()
