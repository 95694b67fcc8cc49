"""Runs in the peers' own environment: ``peer_fcm.py POINTS.npy CLASSES [SWEEPS]``. Prints JSON."""

from __future__ import annotations

import json
import sys
import time

import numpy as np
from fcmeans import FCM
from skfuzzy import cmeans


def scikit_fuzzy(points: np.ndarray, classes: int, sweeps: int | None) -> np.ndarray:
    # It has no defaults for these two, so they are those of its own example.
    error, limit = (0.005, 1000) if sweeps is None else (0, sweeps)
    return cmeans(points.T, classes, 2, error=error, maxiter=limit, seed=0)[0]


def fuzzy_c_means(points: np.ndarray, classes: int, sweeps: int | None) -> np.ndarray:
    model = FCM(n_clusters=classes, random_state=0, **({} if sweeps is None else {"max_iter": sweeps, "error": 1e-9}))
    model.fit(points)
    return model.centers


if __name__ == "__main__":
    table, results = np.load(sys.argv[1]), {}
    for name, peer in (("scikit-fuzzy", scikit_fuzzy), ("fuzzy-c-means", fuzzy_c_means)):
        start = time.perf_counter()
        centres = peer(table, int(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else None)
        results[name] = {"seconds": time.perf_counter() - start, "centres": centres.tolist()}
    print(json.dumps(results))
