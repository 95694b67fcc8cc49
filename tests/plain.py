"""Textbook float64 clustering, written straight from the formulas. Points are (point, layer), and u (class, point)."""

import numpy as np


def memberships(d2, m):
    shares = (np.maximum(d2, 1e-300) / np.maximum(d2, 1e-300).min(0)) ** (-1 / (m - 1))
    return shares / shares.sum(0)


def centres(points, weights):
    return weights @ points / weights.sum(1, keepdims=True)


def euclidean(points, means):
    return np.array([((points - mean) ** 2).sum(1) for mean in means])


def shaped(points, weights, extent=0):
    """For each class, the Mahalanobis d² of every point and ln det of the covariance."""
    for mean, own in zip(centres(points, weights), weights):
        away = points - mean
        shape = (away * own[:, None]).T @ away / own.sum() + extent
        inverse = np.linalg.inv(shape)
        yield ((away @ inverse) * away).sum(1) + (inverse * extent).sum(), np.linalg.slogdet(shape)[1]


def fcm_step(points, u, m):
    d2 = euclidean(points, centres(points, u**m))
    u = memberships(d2, m)
    return u, (u**m * d2).sum()


def gk_step(points, u, m, extent=0):
    d2 = np.array([d2 * np.exp(log_det / points.shape[1]) for d2, log_det in shaped(points, u**m, extent)])
    u = memberships(d2, m)
    return u, (u**m * d2).sum()


def gath_geva_step(points, u, m):
    logs = np.array([(d2 + log_det) / 2 for d2, log_det in shaped(points, u)]) - np.log(u.mean(1, keepdims=True))
    u = np.exp((logs.min(0) - logs) / (m - 1))
    u /= u.sum(0)
    return u, (u * logs).sum() + (m - 1) * (u * np.log(np.maximum(u, 1e-300))).sum()


def iterate(step, points, u, m, tolerance=1e-7, limit=2000, **more):
    """Repeat a step until no membership changes by ``tolerance``. Returns u and the objective after each step."""
    objectives = []
    for _ in range(limit):
        before, (u, objective) = u, step(points, u, m, **more)
        objectives.append(objective)
        if np.abs(u - before).max() < tolerance:
            break
    return u, np.array(objectives)


def random_start(classes, points, seed=0):
    u = np.random.default_rng(seed).random((classes, points))
    return u / u.sum(0)


def pfcm(points, u, m, a=1, b=1, eta=2):
    """From converged FCM memberships. Returns u, t and the objective after each step."""
    means = centres(points, u**m)
    gamma = ((u**m * euclidean(points, means)).sum(1) / (u**m).sum(1))[:, None]
    objectives = []
    for _ in range(500):
        d2 = euclidean(points, means)
        u, t = memberships(d2, m), 1 / (1 + (b * d2 / gamma) ** (1 / (eta - 1)))
        weights = a * u**m + b * t**eta
        objectives.append((weights * d2).sum() + (gamma * (1 - t) ** eta).sum())
        means = centres(points, weights)
    return u, t, np.array(objectives)
