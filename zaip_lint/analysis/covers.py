"""`covers: checkout#1.2`: the way to cite that works in every format."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from zaip_lint.analysis.specs import Specs
from zaip_lint.api import CitedId, Ids, SourceText, TextKind

_COVERS = re.compile(r"(?<![^\W_])covers:[ \t]*+(?P<rest>[^\n]{1,2000})", re.IGNORECASE)
_CLOSER = re.compile(r"""\s*+(?:\*/|-->|\"\"\"|''').*""")
_SPEC = re.compile(r"(?:^|[,;] *+(?:covers: *+)?)`?(?P<name>[\w./-]++(?: [\w./-]++){0,4})#(?=\S)")
_ITEM = re.compile(r"[^,;\s][^,;]*+")


class Covered(Struct, frozen=True):
    """`specs` is None where `spec` is no spec of any format; `spec` is empty where none is written."""

    cited: CitedId
    spec: str
    specs: Specs | None


def covered(text: SourceText, formats: Mapping[str, Specs]) -> Iterator[Covered]:
    if text.kind is TextKind.TAG and "covers:" not in text.text and "#" in text.text:
        # The tag's own name says `covers`, as in `@pytest.mark.covers("checkout#1.2")`.
        yield from (one for one in _list(text.text, 0, formats) if one.specs and one.spec)
    for found in _COVERS.finditer(text.text):
        yield from _list(_CLOSER.sub("", found["rest"]).rstrip(), found.start("rest"), formats)


def _list(text: str, offset: int, formats: Mapping[str, Specs]) -> Iterator[Covered]:
    names = list(_SPEC.finditer(text))
    bare = text[: names[0].start()] if names else text
    for item in _ITEM.finditer(bare):
        cited = _first_word(item[0], offset + item.start())
        owners = (one for one in formats.values() if one.proving.ids is not Ids.NAMES and one.having(cited))
        if owner := next(owners, None):
            yield Covered(cited, "", owner)
    for index, name in enumerate(names, 1):
        end = names[index].start() if index < len(names) else len(text)
        yield from _of_spec(name["name"], text[name.end() : end], offset + name.end(), formats)


def _of_spec(spec: str, text: str, offset: int, formats: Mapping[str, Specs]) -> Iterator[Covered]:
    # A name may hold a comma, so the whole is tried before its parts.
    if whole := _known(spec, text, offset, formats):
        yield from whole
        return
    owner = next((one for one in formats.values() if one.named(spec)), None)
    is_phrase = owner is not None and owner.proving.ids is Ids.NAMES
    for index, item in enumerate(_ITEM.finditer(text)):
        start = offset + item.start()
        word = _first_word(item[0], start)
        found = _known(spec, item[0], start, formats)
        if not found and not is_phrase:
            found = _spelled(spec, item[0], start, owner) or _known(spec, word.id, word.start, formats)
        yield from found
        # After the first ID, words with no digit are a remark.
        if not found and (index == 0 or (not is_phrase and re.search(r"\d", word.id))):
            phrase = item[0].rstrip()
            yield Covered(CitedId(phrase, start, start + len(phrase)) if is_phrase else word, spec, owner)


def _known(spec: str, text: str, start: int, formats: Mapping[str, Specs]) -> list[Covered]:
    """The text as one ID, with or without the punctuation that ends a sentence or a bracket."""
    for id in (text.rstrip(), text.rstrip(" .`"), re.sub(r"[)\]]$", "", text.rstrip(" .`"))):
        for specs in formats.values():
            for namespace in ("", "requirement"):
                cited = CitedId(id, start, start + len(id), namespace=namespace)
                if any(specs.find(scope, cited) is not None for scope in specs.named(spec)):
                    return [Covered(cited, spec, specs)]
    return []


def _spelled(spec: str, text: str, start: int, specs: Specs | None) -> list[Covered]:
    """IDs in the format's own spelling, such as `US2/AC1` or a range."""
    found = list(specs.proving.find(SourceText(TextKind.COMMENT, text, 1, 1))) if specs else []
    if not found or found[0].start > 0:
        return []
    return [
        Covered(CitedId(one.id, start + one.start, start + one.end, one.since), spec, specs) for one in found
    ]


def _first_word(text: str, start: int) -> CitedId:
    word = text.split()[0].rstrip(".:)]`'\"")
    return CitedId(word, start, start + len(word))
