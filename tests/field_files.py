"""Made-up field files in every format, written without the plugin's help."""

import numpy as np
import rasterio

from fuzzyground.algorithms.feedback import Feedback

INTERVALS = {"SAMPLE_INTERVAL": 0.25, "TRAVERSE_INTERVAL": 1}


def readings(seed=0, shape=(10, 40)):
    """A 10 m grid at 0.25 × 1 m, by default."""
    return np.random.default_rng(seed).normal(0, 3, shape).round(2).astype("float32")


def text_of(rows, separator=","):
    return "".join(
        separator.join(cell if isinstance(cell, str) else f"{cell:.10g}" for cell in row) + "\n" for row in rows
    )


def spreadsheet(values, separator=","):
    return text_of(np.nan_to_num(values.astype(float), nan=2047.5).round(4), separator)


def xyz(values, sample=0.25, traverse=1, phase=0.5):
    """x runs along the traverses. Cells that are NaN are left out."""
    rows, columns = np.nonzero(np.isfinite(values))
    return text_of(
        zip((columns + phase) * sample, (rows + phase) * traverse, values[rows, columns].astype(float).round(4))
    )


def save(path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def grad601_header(size="10 x 10", direction="East", data_range=100):
    return (
        f"Time = 09:00:00\nDate = 01.05.2020\nGrid Number = 1\nNumber of Sensors = 2\nGrid Size = {size}\n"
        f"Method of collection = ZigZag\nStarting Direction = {direction}\nData Range = {data_range} nT\n"
        "Line Spacing = 1.00 m\nSampling = 4 samples / m\nSensor Spacing = 1.0 m\n\nMean = 0.1\nMax = 9.0\nMin = -9.0\n"
    ).replace("\n", "\r\n")


def geoplot(folder, values, direction="E"):
    """A composite of 5 m grids at 0.25 × 1 m."""
    items = ["Field", "north", "01-05-20", "09:00", direction, f"{values.shape[1] / 4:g} m", f"{len(values)} m", "1 m"]
    items += [".25 m", "Gradiom.", "FM256", "", "5 m", "5 m", "On", "Data", "1", "nT", "3.01", " 1", "Clip"]
    save(folder / "north.CMD", "".join(f'"{item}"\r' for item in items + [""] * (100 - len(items))))
    return save(folder / "north.cmp", np.nan_to_num(values, nan=2047.5).astype("<f4").tobytes())


def xgd(values, lengths=(10, 10)):
    points = "".join(
        f'<XYV X="{x}" Y="{y}" V="{values[y, x]:.2f}"/>\n' for y, x in zip(*np.nonzero(np.isfinite(values)))
    )
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n<Grid ver="1" Site="C:\\Sites\\Field">\n'
        f'<GridInfo TraverseLen="{lengths[0]}" IntervalLen="{lengths[1]}" TraverseSep="1" IntervalSep="0.25" '
        f'Dummy="2047.5"/>\n<Data mode="XYV">\n{points}</Data>\n</Grid>\n'
    )


def stn(lines=4, start=36_000.0):
    """Zig-zag lines of 10 m, with a mark halfway and a slower second half. The sensors differ by x + 2y."""

    def clock(seconds):
        seconds %= 86_400
        return f"{seconds // 3600:02.0f}:{seconds // 60 % 60:02.0f}:{seconds % 60:05.2f} 05/01/20"

    records, now = [], start
    for line in range(lines):
        stops = (0, 5, 10)[:: -1 if line % 2 else 1]
        for mark, (first, last, count) in enumerate(zip(stops, stops[1:], (20, 25))):
            records.append(f"3 {line:.3f} {first:.3f} {clock(now)} {count} {line} {mark} {4 if mark else 36}")
            for step in range(count):
                y = first + (last - first) * (step + 0.5) / count
                records.append(f"0 50000.000 {50_000 + line + 2 * y:.3f} {clock(now + 0.2 * step + 0.1)} 0")
            now += 0.2 * count
        records.append(f"3 {line:.3f} {stops[-1]:.3f} {clock(now)} 0 {line} 2 5")
        now += 4
    return "\n".join(["99 0 0", *reversed(records)]) + "\n"


def pits(x, y):
    """A smooth field in nT over site metres."""
    return sum(12 * np.exp(-((x - a) ** 2 + (y - b) ** 2) / 2) for a, b in ((8, 5), (20, 12), (31, 7)))


def cart(seed=0, *, angle=25, probes=5, tracks=8, length=40, stripes=4, field=pits):
    """Columns easting, northing, nT, track, probe and seconds, and the true field as a function of map position."""
    random = np.random.default_rng(seed)
    turn, origin = np.exp(1j * np.radians(angle)), 694_300 + 5_700_000j
    along, parts = np.arange(0, length, 0.1), []
    for track in range(tracks):
        x = along[:: -1 if track % 2 else 1, None] + random.normal(0, 0.01, (len(along), 1)) + np.zeros(probes)
        y = 0.5 * (track * probes + np.arange(probes)[:: -1 if track % 2 else 1]) + 0.08 * np.sin(x / 3 + track)
        values = field(x, y) + random.normal(0, stripes, probes) + random.normal(0, 0.2, x.shape)
        place, time = origin + turn * (x + 1j * y), 100 * track + 0.1 * np.arange(len(along))[:, None]
        columns = np.broadcast_arrays(place.real, place.imag, values, track, np.arange(probes) + 1, time)
        parts.append(np.reshape(columns, (6, -1)))

    def site(easting, northing):
        place = (easting + 1j * northing - origin) / turn
        return place.real, place.imag

    return np.concatenate(parts, axis=1), site


def sensys(columns, zone=30):
    return "".join(
        f'{zone}{e:.3f} {n:.3f} {value:.2f} "track {track:.0f}.prm" {probe:.0f}\n'
        for e, n, value, track, probe, _ in columns.T
    )


class Notes(list):
    """Collects warnings through ``feedback``."""

    @property
    def feedback(self):
        return Feedback(warn=self.append)


def value_at(path, x, y):
    with rasterio.open(path) as dataset:
        return next(dataset.sample([(x, y)]))[0]
