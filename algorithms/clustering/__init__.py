"""Fuzzy clustering and classification.

>>> from fuzzyground.algorithms.clustering import Settings, cluster
>>> cluster([[0, 0], [0, 1], [9, 9], [9, 8]], Settings(classes=2)).memberships.round()
array([[1., 0.],
       [1., 0.],
       [0., 1.],
       [0., 1.]])
"""

from .arrays import Partition, cluster, grade_rows, split_points
from .model import Model
from .settings import Criterion, Distance, Settings, Tails
from .storage import load_model, save_model

__all__ = [
    "Criterion",
    "Distance",
    "Model",
    "Partition",
    "Settings",
    "Tails",
    "cluster",
    "grade_rows",
    "load_model",
    "save_model",
    "split_points",
]
