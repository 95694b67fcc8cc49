"""A model as versioned JSON. Every later release must read what any earlier one wrote."""

from __future__ import annotations

import json
import os
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import numpy as np

from ..classes import MapClass, is_colour
from ..delimited import read_bytes
from ..errors import InputError
from ..language import tr
from .methods import METHODS, Extragrades, GustafsonKessel, Supervised
from .model import MAX_RADIUS, Model, Smoothing
from .settings import MAX_CATEGORIES, MAX_CLASSES, MAX_LAYERS
from .space import CATEGORY, EAST, NORTH, VALUE, Layer, Space

FORMAT = "fuzzyground-model"
VERSION = 1
_MAX_BYTES = 100_000_000
_OPTIONS = {
    "fuzziness": (1.001, 10),
    "membership_weight": (0.01, 100),
    "typicality_weight": (0.01, 100),
    "eta": (1.1, 10),
    "share": (0, 0.9),
}


def save_model(model: Model, path: str | os.PathLike[str]) -> None:
    method, space = model.method, model.space
    known = model.deviations
    deviations = None if known is None else [[sd if np.isfinite(sd) else None for sd in row] for row in known]
    document = {
        "format": FORMAT,
        "version": VERSION,
        "method": {"name": method.NAME, **{name: value for name, value in asdict(method).items() if name in _OPTIONS}},
        "classes": [asdict(item) for item in model.classes],
        "layers": [asdict(layer) for layer in space.layers],
        "crs": space.crs,
        "smoothing": asdict(model.smoothing),
        "centres": model.centres,
        "deviations": deviations,
        "coordinates": {"unit": space.unit, "matrix": space.matrix, "extent": method.extent},
        "joins": model.joins,
        "state": dict(zip(method.fields(), method.unpack(model.state))),
    }
    text = json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False, default=lambda value: value.tolist())
    Path(path).write_text(text + "\n", encoding="utf-8")


def load_model(path: str | os.PathLike[str]) -> Model:
    path = Path(path)
    try:
        document = json.loads(read_bytes(path, _MAX_BYTES))
        _require(document["format"] == FORMAT, "format")
        if document["version"] > VERSION:
            raise InputError(
                tr("{name} was made by a later Fuzzy Ground. Upgrade the plugin to use it.", name=path.name)
            )
        _require(document["version"] == VERSION, "version")
        return _model(document)
    except (ValueError, TypeError, KeyError, IndexError, OverflowError, RecursionError) as error:
        raise InputError(
            tr(
                "{name} is not a Fuzzy Ground classifier, or is damaged ({detail}). Save it again from the tool that "
                "fitted it.",
                name=path.name,
                detail=str(error)[:100],
            )
        ) from error


def _require(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(what)


def _numbers(source: Any, key: str, shape: tuple[int, ...] = (), low: float = -1e12, high: float = 1e12) -> np.ndarray:
    values = np.array(source[key])
    _require(values.dtype.kind in "if" and values.shape == shape and ((values >= low) & (values <= high)).all(), key)
    return values.astype(float)


def _text(source: Any, key: str) -> str:
    _require(isinstance(source[key], str), key)
    return source[key].encode().decode()  # refuses half of a surrogate pair, which JSON allows


def _layer(stored: Any) -> Layer:
    _require(stored["role"] in (VALUE, CATEGORY, EAST, NORTH), "role")
    count = len(stored["categories"])
    _require(count <= MAX_CATEGORIES and (count > 0) == (stored["role"] == CATEGORY), "categories")
    centre, median = (float(_numbers(stored, key, (), -1e37, 1e37)) for key in ("centre", "median"))
    factor, tail = (float(_numbers(stored, key, (), 0, 1e37)) for key in ("factor", "tail"))
    _require(not 0 < tail < 1e-30 and not 0 < factor < 1e-37, "tail")
    categories = tuple(_numbers(stored, "categories", (count,), -1e37, 1e37).tolist())
    return Layer(_text(stored, "name"), stored["role"], bool(stored["named"]), centre, factor, median, tail, categories)


def _space(document: Any) -> Space:
    _require(0 < len(document["layers"]) <= MAX_LAYERS, "layers")
    layers, coordinates = tuple(map(_layer, document["layers"])), document["coordinates"]
    plain = Space(layers)
    _require([layer.role for layer in layers[len(plain.bands) :]] in ([], [EAST, NORTH]), "layers")
    matrix = coordinates["matrix"]
    if matrix is not None:
        matrix = _numbers(coordinates, "matrix", (len(matrix), plain.dimensions), -1e18, 1e18)
    return Space(layers, matrix, float(_numbers(coordinates, "unit", (), 1e-100, 1e100)), _text(document, "crs"))


def _model(document: Any) -> Model:
    space, stored = _space(document), document["method"]
    kind = METHODS[stored["name"]]
    options = {
        own.name: float(_numbers(stored, own.name, (), *_OPTIONS[own.name]))
        for own in fields(kind)
        if own.name in _OPTIONS
    }
    method = kind(extent=_numbers(document["coordinates"], "extent", (space.dimensions,) * 2), **options)
    classes = tuple(MapClass(_text(c, "name"), _text(c, "colour"), bool(c["extragrade"])) for c in document["classes"])
    count = len(classes) - (kind is Extragrades)
    _require(2 <= count <= MAX_CLASSES and all(is_colour(item.colour) for item in classes), "classes")
    _require([item.extragrade for item in classes] == [index >= count for index in range(len(classes))], "classes")
    pieces, joins = len(document["state"]["centre"]), document["joins"]
    if joins is not None:
        joins = _numbers(document, "joins", (count, pieces), 0, 1)
        _require(kind is GustafsonKessel and pieces <= MAX_CLASSES and ((joins > 0).sum(0) == 1).all(), "joins")
    _require(joins is not None or pieces == count, "state")
    parts = [_numbers(document["state"], name, (pieces, *shape)) for name, shape in method.fields().items()]
    _require(kind is not Supervised or (parts[1] >= 1e-18).all(), "sd")
    deviations = document["deviations"]
    if deviations is not None:
        deviations = np.array(deviations, float).reshape(count, len(space.layers))
    share = float(_numbers(document["smoothing"], "share", (), 0, 1))
    radius = int(_numbers(document["smoothing"], "radius", (), 1, MAX_RADIUS))
    return Model(method, method.pack(*parts), space, classes, deviations, Smoothing(share, radius), joins)
