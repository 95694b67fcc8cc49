"""Small surveys built from plain formulas, independent of the simulator, and ways to question the features found."""

import numpy as np
from affine import Affine
from scipy.spatial import KDTree

from fuzzyground.algorithms.raster import Grid, Raster


class Site:
    """60 × 40 m of white noise. y runs north from the last traverse, and anomalies have Gaussian sections."""

    def __init__(self, seed=1, *, interval=0.5, noise=0.5):
        self.grid = Grid(round(40 / interval), 240, Affine(0.25, 0, 0, 0, -interval, 40))
        self.x, self.y = self.grid.xy(*np.indices(self.grid.shape))
        self.values = np.random.default_rng(seed).normal(0, noise, self.grid.shape)

    def add(self, distance, peak, sigma):
        self.values += peak * np.exp(-(distance**2) / (2 * sigma**2))
        return self

    def pit(self, x, y, peak=6, sigma=0.6):
        return self.add(np.hypot(self.x - x, self.y - y), peak, sigma)

    def ditch(self, start, end, peak=4, sigma=0.5):
        distance = KDTree(np.linspace(start, end, 800)).query(np.dstack([self.x, self.y]))[0]
        return self.add(distance, peak, sigma)

    def ring(self, x, y, radius, peak=4, sigma=0.45):
        return self.add(np.hypot(self.x - x, self.y - y) - radius, peak, sigma)

    def iron(self, x, y, peak=80):
        return self.pit(x - 0.35, y, peak, 0.3).pit(x + 0.35, y, -peak, 0.3)

    def raster(self, **metadata):
        return Raster(self.values.astype(np.float32), self.grid, metadata)


def of_class(features, *names):
    return [feature for feature in features if feature.feature_class in names]


def agreement(features, truth, name):
    """Precision and recall of the point features of a class, matched within 1.2 m."""
    found = [feature.centre for feature in of_class(features, name)]
    true = [item.points[0] for item in truth if item.feature_class == name]
    hits = (KDTree(found).query(true)[0] < 1.2).sum()
    return hits / len(found), hits / len(true)


def traced_share(features, points, reach=0.75):
    """The share of some points that lie near the centre line of a linear feature."""
    lines = np.concatenate([feature.centre_line for feature in of_class(features, "linear")])
    return (KDTree(lines).query(points)[0] < reach).mean()
