"""The copies of our algorithms that dialogs and models hold, which can outlive the provider."""

from __future__ import annotations

from typing import TypeVar
from weakref import WeakSet

from qgis.core import QgsProcessingAlgorithm, QgsProcessingProvider
from qgis.PyQt import sip

Algorithm = TypeVar("Algorithm", bound=QgsProcessingAlgorithm)
_copies: WeakSet[QgsProcessingAlgorithm] = WeakSet()


def tracked(copy: Algorithm) -> Algorithm:
    _copies.add(copy)
    return copy


def detach_from(provider: QgsProcessingProvider) -> None:
    """Call this before a provider is deleted, or a dialog left open during an upgrade crashes QGIS."""
    for copy in list(_copies):
        if not sip.isdeleted(copy) and copy.provider() is provider:
            copy.setProvider(None)
