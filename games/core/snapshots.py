"""Content that many matches use, stored once.

A match must never change when an editor changes its content, so it needs a copy. Copies that are
the same share one Snapshot, which is named by a digest of its text and is never edited.
"""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import Any

import msgspec

from games.core.models import Snapshot

CACHE_SIZE = 4096
_cache: dict[str, Any] = {}


def _places(value: Any, path: Sequence[str]) -> Iterator[tuple[Any, Any]]:
    """Each container and key that a path such as `["rounds", "*", "question"]` leads to."""
    step, *rest = path
    for key in range(len(value)) if step == "*" else value.keys() & {step}:
        yield from _places(value[key], rest) if rest else [(value, key)]


def _all_places(setup: Any, paths: Iterable[str]) -> list[tuple[Any, Any]]:
    return [place for path in paths for place in _places(setup, path.split("."))]


def _remember(contents: dict[str, Any]) -> None:
    if len(_cache) > CACHE_SIZE:
        _cache.clear()
    _cache.update(contents)


def take_out(setup: Any, paths: Iterable[str], is_shared: Callable[[Any], bool]) -> None:
    """Stores what is at each path of a decoded JSON value, and leaves its digest in its place."""
    texts = {}
    for container, key in _all_places(setup, paths):
        if not is_shared(container[key]):
            continue
        text = msgspec.json.encode(container[key])
        container[key] = urlsafe_b64encode(blake2b(text, digest_size=12).digest()).decode()
        texts[container[key]] = text.decode()
    _remember({digest: msgspec.json.decode(text) for digest, text in texts.items()})
    stored = Snapshot.objects.filter(pk__in=texts).values_list("pk", flat=True)
    # In one order, so that two deals cannot each wait for the other's rows.
    new = [Snapshot(digest, texts[digest]) for digest in sorted(texts.keys() - set(stored))]
    Snapshot.objects.bulk_create(new, ignore_conflicts=True)


def put_back(setup: Any, paths: Iterable[str]) -> None:
    """Undoes `take_out`. It makes a query only for content that this process has not met."""
    places = [(each, key) for each, key in _all_places(setup, paths) if isinstance(each[key], str)]
    found = {each[key]: _cache.get(each[key]) for each, key in places}
    if unknown := [digest for digest, content in found.items() if content is None]:
        rows = Snapshot.objects.filter(pk__in=unknown).values_list("pk", "text")
        found |= {digest: msgspec.json.decode(text) for digest, text in rows}
        _remember(found)
    for container, key in places:
        container[key] = found[container[key]]
