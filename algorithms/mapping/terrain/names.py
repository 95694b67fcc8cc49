"""The names of terrain layers, as bands carry them. The toolbox reads these without numpy."""

LAYERS = (
    "elevation",
    "slope",
    "plan_curvature",
    "profile_curvature",
    "acv",
    "log10_drainage_area",
    "wetness_index",
    "drainage_area",
)
"""Models store a layer as its place in this list, so only ever append to it."""

DEFAULT_LAYERS = LAYERS[:7]
DRAINAGE_LAYERS = LAYERS[5:8]
