"""Lengthening the steps of a slow fixed-point iteration."""

from __future__ import annotations

import numpy as np

_MEMORY = 6


class Anderson:
    """Anderson (1965) acceleration of a fixed-point iteration, for several starts at once."""

    def __init__(self, states: np.ndarray) -> None:
        starts, size = len(states), states[0].size
        self.step_changes, self.result_changes = np.zeros((2, starts, _MEMORY, size))
        self.steps, self.results = np.zeros((2, starts, size))
        self.known = np.zeros(starts, bool)
        self.reach = np.full(starts, 4.0)
        self.slot = 0

    def keep(self, starts: np.ndarray) -> None:
        for name in ("step_changes", "result_changes", "steps", "results", "known", "reach"):
            setattr(self, name, getattr(self, name)[starts])

    def propose(self, states: np.ndarray, updated: np.ndarray, accepted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The next states, and which of them go beyond the plain update. A rejected start loses its history."""
        results = updated.reshape(len(states), -1)
        steps = results - states.reshape(results.shape)
        usable = accepted & self.known
        self.slot = (self.slot + 1) % _MEMORY
        self.step_changes[:, self.slot], self.result_changes[:, self.slot] = steps - self.steps, results - self.results
        if not usable.all():
            self.step_changes[~usable] = self.result_changes[~usable] = 0
        self.steps, self.results, self.known = steps, results, accepted
        gram = self.step_changes @ self.step_changes.swapaxes(1, 2)
        diagonal = np.einsum("sii->si", gram)
        diagonal += 1e-6 * diagonal + 1e-100
        shares = np.linalg.solve(gram, self.step_changes @ steps[..., None])
        leaps = -(shares * self.result_changes).sum(1)
        # Near a saddle the leap points back at it. Going the other way escapes sooner than plain steps would.
        factors = np.where(((leaps + steps) * steps).sum(1) < 0, -1.0, 1.0)
        lengths = np.sqrt(np.square(leaps).sum(1) / (np.square(steps).sum(1) + 1e-300))
        factors *= np.minimum(1, self.reach / (lengths + 1e-300))
        self.reach = np.where(accepted, np.where(lengths > self.reach, 2.0, 1.0), 0.25) * self.reach
        self.reach = np.clip(self.reach, 1, 1e3)
        return (results + factors[:, None] * leaps).reshape(states.shape), usable
