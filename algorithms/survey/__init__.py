"""Field files, their layout on the ground, and their cleaning."""
