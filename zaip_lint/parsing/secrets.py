"""Finds and masks private keys and tokens of well-known shapes.

Patterns are left to `re` to compile and keep, so a run that meets nothing like a secret compiles none.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Secret(NamedTuple):
    start: int
    end: int
    kind: str


_ALNUM = "[A-Za-z0-9]"
_URLSAFE = "[A-Za-z0-9_-]"
_END = f"(?!{_ALNUM})"
_SLACK_ID = "[A-Z][A-Z0-9]{8,12}"

# The kind, its public prefixes, and the secret part. To keep time linear, a part may not fail after a long
# scan over text in which another token could start.
_SHAPES = (
    ("GitHub token", "ghp_ gho_ ghu_ ghs_ ghr_", f"{_ALNUM}{{36,}}"),
    ("GitHub token", "github_pat_", "[A-Za-z0-9_]{60,}"),
    (
        "GitLab token",
        "glpat- gldt- glrt- glrtr- glptt- glcbt- glft- glimt- gloas- glsoat- glagent- glffct- glwt-",
        rf"{_URLSAFE}{{20,}}(?:\.[0-9a-z]{{2}}\.[0-9a-z]{{9}})?",
    ),
    ("AWS access key", "AKIA", f"[A-Z0-9]{{16}}{_END}"),
    ("AWS access key", "ASIA", f"(?![A-Z]{{16}})[A-Z0-9]{{16}}{_END}"),
    (
        "AWS secret key",
        "secret_access_key SECRET_ACCESS_KEY SecretAccessKey secretAccessKey",
        rf"""[\\"' ]{{0,4}}[:=][\\"' ]{{0,4}}(?![0-9a-f]{{40}})(?P<part>[A-Za-z0-9/+]{{40}}){_END}""",
    ),
    ("AWS Bedrock API key", "ABSK", "[A-Za-z0-9+/]{100,}={0,2}"),
    ("AWS Bedrock API key", "bedrock-api-key-", "[A-Za-z0-9+/]{100,}={0,2}"),
    ("Google API key", "AIza", f"{_URLSAFE}{{35,}}"),
    ("Google OAuth secret", "GOCSPX-", f"{_URLSAFE}{{28,}}"),
    ("Google OAuth token", "ya29.", rf"(?:[a-z]\.)?{_URLSAFE}{{40,}}"),
    ("Slack token", "xoxa- xoxb- xoxc- xoxe- xoxp- xoxr- xoxs- xapp-", "[0-9][A-Za-z0-9-]{19,}"),
    ("Slack webhook", "hooks.slack.com/services/", f"T[A-Z0-9]{{8,12}}/B[A-Z0-9]{{8,12}}/{_ALNUM}{{23,}}"),
    ("Slack webhook", "hooks.slack.com/triggers/", f"{_SLACK_ID}/[0-9]{{8,20}}/{_ALNUM}{{23,}}"),
    (
        "Slack webhook",
        "hooks.slack.com/workflows/",
        f"(?:{_SLACK_ID}/){{2}}(?:[0-9]{{8,20}}/)?{_ALNUM}{{23,}}",
    ),
    ("Stripe key", "sk_live_ rk_live_ sk_test_ rk_test_", f"{_ALNUM}{{24,}}"),
    ("Stripe webhook secret", "whsec_", f"{_ALNUM}{{32,}}"),
    ("Anthropic API key", "sk-ant-", f"{_URLSAFE}{{32,}}"),
    ("OpenRouter API key", "sk-or-v1-", "[0-9a-f]{64,}"),
    ("OpenAI API key", "sk-proj- sk-svcacct- sk-admin-", f"{_URLSAFE}{{32,}}"),
    ("OpenAI API key", "sk-", f"{_ALNUM}{{48}}{_END}"),
    ("npm token", "npm_", f"{_ALNUM}{{36,}}"),
    ("PyPI token", "pypi-AgE", f"{_URLSAFE}{{50,}}"),
    ("Hugging Face token", "hf_", f"{_ALNUM}{{34}}{_END}"),
    ("SendGrid API key", "SG.", rf"{_URLSAFE}{{22}}\.{_URLSAFE}{{43,}}"),
    ("DigitalOcean token", "dop_v1_ doo_v1_ dor_v1_", "[0-9a-f]{64,}"),
    ("Shopify token", "shpat_ shpca_ shppa_ shpss_", "[0-9a-fA-F]{32,}"),
    ("Docker Hub token", "dckr_pat_", f"{_URLSAFE}{{27,}}"),
    ("age secret key", "AGE-SECRET-KEY-1", "[A-Z0-9]{58,}"),
    ("JSON Web Token", "eyJ", rf"(?:{_ALNUM}++|[_-](?!eyJ))++\.eyJ{_URLSAFE}{{8,}}+\.{_URLSAFE}{{20,}}"),
)
_TOKENS = {prefix: (kind, part) for kind, prefixes, part in _SHAPES for prefix in prefixes.split()}
_PREFIX = "|".join(prefix.replace(".", r"\.") for prefix in sorted(_TOKENS, key=len, reverse=True))
# Not in the middle of a word; but the letter of `\n`, `%3D` or a colour code is no word.
_BOUNDARY = rf"(?:(?<!{_ALNUM})|(?<=\\[nrt])|(?<=%[0-9A-Fa-f]{{2}})|(?<=[\[;][0-9]m)|(?<=[\[;][0-9]{{2}}m))"

_PRIVATE_KEY = "private key"
_KEY_START = "-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
_KEY_END = "-----END [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
# What stands between a key's lines in a file, a string, a comment or a quotation; in XML, HTML or a URL;
# and in a diff or pytest's output.
_GAP = (
    r"""(?:[\s>#*"',]|\\++[nrt"\r\n]|(?:\+|//)\s"""
    r"|&(?:amp;)?#?\w{1,6};|<br ?/?>|%0[AaDd]"
    r"|-(?!----(?:BEGIN|END))|E(?=\s))*+"
)
_BASE64 = r"(?:[A-Za-z0-9+/=]|\\/|\\u00[23][BbDdFf])"
_KEY_BODY = (
    rf"(?:{_GAP}(?:Proc-Type|DEK-Info|Version|Comment): (?:(?!-----)[^\r\n\\]){{0,100}}+)*+"
    rf"(?P<lines>{_GAP}(?P<first>{_BASE64}{{20,}}+)(?:{_GAP}{_BASE64}{{20,}}+)*+)"
    rf"(?P<end>(?:{_GAP}{_BASE64}++){{0,2}}{_GAP}{_KEY_END})?"
)
# In a log, anything may stand before each line, so it takes whole lines and the closing mark to tell a key.
_WHOLE_LINE = "(?![0-9a-f]{64})[A-Za-z0-9+/]{64}"
_LOG_TEXT = rf"(?:(?!{_WHOLE_LINE}|-----(?:BEGIN|END))[\s\S]){{0,400}}+"
_LOGGED_KEY_BODY = (
    rf"{_LOG_TEXT}(?P<first>{_WHOLE_LINE})(?:{_LOG_TEXT}{_WHOLE_LINE})*+{_LOG_TEXT}(?P<end>{_KEY_END})"
)
# What is cut off before this length has shown only the preamble that all keys share.
_SHORTEST_UNCLOSED_KEY = 64

_PLACEHOLDER_WORDS = ("example", "redacted", "placeholder", "your", "dummy", "sample", "changeme", "xxxxxx")
_PLACEHOLDER = "|".join(f"{word}|{word.upper()}|{word.title()}" for word in _PLACEHOLDER_WORDS)

# Every secret has 20 of these characters in a row. Looking for that is ten times as fast as any pattern.
_SHAPE_OF_BYTE = bytes(chr(byte).isalnum() or chr(byte) in "_-+/" for byte in range(256))
_LONG_RUN = b"\1" * 20
# How far before that run a token may start.
_LEAD = 40


def find_secrets(text: str) -> list[Secret]:
    """In order, and never overlapping."""
    shape = text.encode("ascii", "replace").translate(_SHAPE_OF_BYTE)
    if _LONG_RUN not in shape:
        return []
    if "PRIVATE KEY" not in text:
        return list(_tokens(text, shape, 0, len(text)))
    found: list[Secret] = []
    position = 0
    for key in _private_keys(text):
        found += [*_tokens(text, shape, position, key.start), key]
        position = key.end
    return [*found, *_tokens(text, shape, position, len(text))]


def mask(text: str, secrets: Iterable[Secret]) -> str:
    """Overwrite the secret parts with letters, which mean nothing to YAML, JSON or Markdown."""
    pieces = []
    position = 0
    for secret in secrets:
        for start, end in _secret_parts(text, secret):
            pieces += [text[position:start], ("REDACTED" if end - start >= 8 else "").ljust(end - start, "X")]
            position = end
    return "".join([*pieces, text[position:]])


def redact(text: str) -> str:
    secrets = find_secrets(text)
    return mask(text, secrets) if secrets else text


def _tokens(text: str, shape: bytes, position: int, end: int) -> Iterator[Secret]:
    search = re.compile(_PREFIX).search
    run_end = position
    while (run := shape.find(_LONG_RUN, max(position, run_end), end)) >= 0:
        run_end = shape.find(0, run, end)
        run_end = end if run_end < 0 else run_end
        while prefix := search(text, max(position, run - _LEAD), run_end):
            token = _token(prefix, end)
            position = token.end() if token else prefix.end()
            if token and not is_placeholder(token["part"]):
                yield Secret(prefix.start(), token.end(), _TOKENS[prefix[0]][0])


def _token(prefix: re.Match[str], end: int) -> re.Match[str] | None:
    if not re.compile(_BOUNDARY).match(prefix.string, prefix.start()):
        return None
    part = _TOKENS[prefix[0]][1]
    pattern = part if "(?P<part>" in part else f"(?P<part>{part})"
    return re.compile(pattern).match(prefix.string, prefix.end(), end)


def _private_keys(text: str) -> Iterator[Secret]:
    for start in re.finditer(_KEY_START, text):
        body = re.compile(_KEY_BODY).match(text, start.end())
        if not (body and body["end"]):
            body = re.compile(_LOGGED_KEY_BODY).match(text, start.end()) or body
        real = body and (body["end"] or len(body["lines"]) >= _SHORTEST_UNCLOSED_KEY)
        if body and real and not is_placeholder(body["first"][:_SHORTEST_UNCLOSED_KEY]):
            yield Secret(start.start(), body.end(), _PRIVATE_KEY)


def is_placeholder(part: str) -> bool:
    """One or two characters over and over, a telling word, or nothing but words."""
    words = r"(?:[a-z]{1,14}[0-9]{0,2}[_-]){2,}+[a-z]{0,14}|(?:[A-Z]{1,14}[_-]){2,}+[A-Z]{0,14}"
    return len(set(part) - set("_-./")) < 3 or bool(
        re.search(_PLACEHOLDER, part) or re.fullmatch(words, part)
    )


def _secret_parts(text: str, secret: Secret) -> Iterator[tuple[int, int]]:
    if secret.kind == _PRIVATE_KEY:
        # Markers and gaps are matched only to be stepped over.
        pieces = re.compile(rf"{_KEY_START}|{_KEY_END}|{_GAP}(?P<part>{_BASE64}+)?")
        found = pieces.finditer(text, secret.start, secret.end)
        yield from (piece.span("part") for piece in found if piece["part"])
    else:
        prefix = re.compile(_PREFIX).match(text, secret.start)
        token = prefix and _token(prefix, secret.end)
        yield token.span("part") if token else (secret.start, secret.end)
