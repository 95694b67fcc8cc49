"""What Fuzzy Ground stores in a raster: one versioned JSON object in the tag ``FUZZYGROUND``."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from ..errors import InputError
from ..language import tr

Metadata = dict[str, Any]
TAG = "FUZZYGROUND"
VERSION = 1


def to_tags(metadata: Metadata) -> dict[str, str]:
    return {TAG: json.dumps({"version": VERSION, **metadata})} if metadata else {}


def from_tags(tags: Mapping[str, str], name: str) -> Metadata:
    if TAG not in tags:
        return {}
    try:
        metadata = dict(json.loads(tags[TAG]))
        newer = metadata.pop("version") > VERSION
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise InputError(
            tr(
                "The {tag} metadata of {name} is damaged. Make the raster again, or remove that tag.",
                tag=TAG,
                name=name,
            )
        ) from error
    if newer:
        raise InputError(tr("{name} was made by a later Fuzzy Ground. Upgrade the plugin to use it.", name=name))
    return metadata


def with_step(metadata: Metadata, step: str, **settings: object) -> Metadata:
    """A copy whose history ends in this step. ``step`` is a tool's id; settings are plain JSON values."""
    return {**metadata, "history": [*metadata.get("history", []), {"step": step, "settings": settings}]}
