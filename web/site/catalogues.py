"""The gettext catalogues. Run this module to bring them up to date with the sources."""

import io

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pycore.files import write_file
from pycore.language import DOMAIN, LANGUAGES, LOCALES, SOURCE_LANGUAGE
from web.site.programs import ROOT

CATALOGUES = {
    code: LOCALES / code / f"LC_MESSAGES/{DOMAIN}.po"
    for code in LANGUAGES
    if code != SOURCE_LANGUAGE
}
_KEYWORDS = {
    "tr": (1,),
    "trn": (1, 2),
    "marked": (1,),
    "Message": (1,),
    "bad_input": (1,),
    "plural": (1, 2),
    "about_lines": (1, 2),
}


def read_catalogue(code: str) -> Catalog:
    return read_po(io.BytesIO(CATALOGUES[code].read_bytes()), abort_invalid=True)


def compile_catalogues() -> None:
    for code, file in CATALOGUES.items():
        compiled, target = io.BytesIO(), file.with_suffix(".mo")
        write_mo(compiled, read_catalogue(code))
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            write_file(target, compiled.getvalue())  # whole, as another build may be reading it


def messages_in_sources() -> Catalog:
    template = Catalog()
    for folder in ("pycore", "web"):
        for file, _, message, *_ in extract_from_dir(ROOT / folder, keywords=_KEYWORDS):
            template.add(message, locations=[(f"{folder}/{file}", 0)])
    return template


def update_catalogue(code: str) -> None:
    """Add the new messages, untranslated, and drop those that are gone."""
    file = CATALOGUES[code]
    catalogue = read_catalogue(code) if file.exists() else Catalog(code, fuzzy=False)
    catalogue.update(messages_in_sources(), no_fuzzy_matching=True, update_creation_date=False)
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as target:
        write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for code in CATALOGUES:
        update_catalogue(code)
