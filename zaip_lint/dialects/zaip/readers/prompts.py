"""Finds the text of prompts in a Run's events."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from zaip_lint.api import Keys
from zaip_lint.dialects.zaip.vocabulary import PLAIN_KEYS

_WORD = r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])"
_PROMPT_NAME = r"""(?x)
    (?: prompts? (?:-(?:text|content|body))?
      | (?:user|system|human|developer|assistant|chat|input)-(?:messages?|instructions?)
      | (?:chat|conversation|message)-history
      | user-input | input-text
    )$"""


@lru_cache(maxsize=1024)
def is_prompt_key(key: str) -> bool:
    """By its last words: `systemPrompt` and `last_user_message` are, `prompt_id` and `error_message` not."""
    words = [word.lower() for word in re.findall(_WORD, key)][-2:]
    if words == ["messages"]:
        return True
    return bool(words) and any(re.match(_PROMPT_NAME, name) for name in ("-".join(words), words[-1]))


def prompt_in(event: dict[str, Any]) -> Keys:
    """The key path of one stored prompt, at any depth. One under a plain key comes first."""
    found = _first(event, is_prompt_key)
    return found and (_first(event, PLAIN_KEYS.__contains__) or found)


def _first(value: dict[str, Any] | list[Any], is_wanted: Callable[[str], bool]) -> Keys:
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(key, str) and is_wanted(key) and _has_text(item):
            return (key,)
        if isinstance(item, dict | list) and (below := _first(item, is_wanted)):
            return (key, *below)
    return ()


def _has_text(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_text, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and bool(value.strip())
