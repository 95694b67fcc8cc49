"""The grids of a site, each read as traverses in the order of walking, whatever its format."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..delimited import commonest
from ..errors import InputError
from ..feedback import Feedback
from ..language import tr
from ..raster import Affine, Grid, Raster, check_size
from .formats import FieldFile, Points, Traverses, read_field_file
from .formats.cart import is_on_map
from .gridding import grid_points
from .importing import OnRead
from .layout import Entry
from .metadata import SurveyInfo, WalkedGrid
from .options import ImportOptions
from .placement import in_lines, intervals, square_grid_size, with_intervals


@dataclass(frozen=True)
class Member:
    """A grid whose row 0 is its first traverse. ``start`` is the lowest x and y in a file that has coordinates."""

    entry: Entry
    contents: Traverses
    start: tuple[float, float] | None = None

    @property
    def name(self) -> str:
        return self.entry.path.name

    @property
    def extent(self) -> tuple[float, float]:
        """Metres along and across the traverses."""
        (rows, columns), (sample, traverse) = self.contents.values.shape, intervals(self.contents)
        return columns * sample, rows * traverse


def read_members(entries: Sequence[Entry], options: ImportOptions, feedback: Feedback, on_read: OnRead) -> list[Member]:
    """Read every grid. The user's intervals and grid size go to the files that lack their own, if any do."""
    members, cells = [], 0
    for entry in feedback.each(entries):
        members.append(_read(entry, options, replace(feedback.quiet(), warn=feedback.warn), on_read))
        cells += members[-1].contents.values.size
        check_size(Grid(1, cells, Affine.identity()), tr("The site"))
    some_lack = any(not member.contents.info.sample_interval for member in members)
    for index, member in enumerate(members):
        is_known = member.start is not None or (some_lack and member.contents.info.traverse_interval)
        own = replace(options, sample_interval=None, traverse_interval=None) if is_known else options
        members[index] = replace(member, contents=with_intervals(member.contents, member.name, own, feedback))
    size = options.grid_size or _shared_size(members, options, feedback)
    for index, member in enumerate(members):
        feedback.check()
        contents, zigzag = member.contents, options.zigzag if member.entry.zigzag is None else member.entry.zigzag
        if contents.values.ndim == 1 and not contents.info.grid_size:
            contents = replace(contents, info=replace(contents.info, grid_size=size))
        own = replace(options, zigzag=zigzag and member.start is None)
        members[index] = replace(member, contents=in_lines(contents, member.name, own, feedback))
        if np.isnan(contents.values).all():
            feedback.warn(
                tr("{name} holds only dummies. Check the file, and the dummy value (DUMMY).", name=member.name)
            )
    return _from_their_corners(members, options)


def usual_extent(members: Sequence[Member], options: ImportOptions) -> tuple[float, float]:
    """The size of a whole grid, in metres along and across."""
    length, width = (max(member.extent[axis] for member in members) for axis in (0, 1))
    return options.grid_size or length, options.grid_width or options.grid_size or width


def shared_info(members: list[Member], walked: list[WalkedGrid], options: ImportOptions) -> SurveyInfo:
    """What holds for the whole site."""
    infos = [member.contents.info for member in members]
    units = list(dict.fromkeys(info.units for info in infos))
    if len(units) > 1:
        odd = next(member for member in members if member.contents.info.units != units[0])
        raise InputError(
            tr(
                "{name} is in {units} and {other} in {other_units}. Import them apart.",
                name=odd.name,
                units=units[1],
                other=members[0].name,
                other_units=units[0],
            )
        )
    size, width = usual_extent(members, options)
    return SurveyInfo(
        traverses=Counter(grid.traverses for grid in walked).most_common(1)[0][0],
        grid_size=max(info.grid_size or 0 for info in infos) or size,
        grid_width=max(info.grid_width or 0 for info in infos) or width,
        grids=tuple(walked),
        walking=infos[0].walking if len({info.walking for info in infos}) == 1 else "",
        instrument=", ".join(dict.fromkeys(info.instrument for info in infos if info.instrument)),
        units=units[0],
        details={key: text for key, text in infos[0].details.items() if all(i.details.get(key) == text for i in infos)},
        sample_interval=min(intervals(member.contents)[0] for member in members),
        traverse_interval=min(intervals(member.contents)[1] for member in members),
    )


def _read(entry: Entry, options: ImportOptions, feedback: Feedback, on_read: OnRead) -> Member:
    file = FieldFile(entry.path, options, feedback)
    try:
        contents = read_field_file(file)
    except OSError as error:
        raise InputError(tr("{name} cannot be read ({reason}).", name=file.name, reason=error.strerror)) from error
    on_read(file.files)
    if isinstance(contents, Traverses):
        return Member(entry, contents)
    if (isinstance(contents, Raster) and contents.grid.crs) or (isinstance(contents, Points) and is_on_map(contents)):
        feedback.warn(tr("{name} has map coordinates of its own, but is placed by the layout.", name=file.name))
    if isinstance(contents, Raster):
        return Member(entry, _traverses_of(contents, file.name))
    # The points are in the grid's own metres, whatever the CRS of the site.
    return _member_of_points(entry, contents, grid_points(contents, file.name, replace(options, crs=""), feedback))


def _traverses_of(raster: Raster, name: str) -> Traverses:
    info = SurveyInfo.of(raster.metadata)
    if info.traverses not in ("rows", "columns"):
        raise InputError(
            tr("{name} is not a grid of straight traverses. Import it alone with 'Import a survey'.", name=name)
        )
    values, (traverse, sample) = raster.values, raster.grid.spacing
    if info.traverses == "columns":
        values, sample, traverse = values.T, traverse, sample
    info = replace(info, traverses="rows", grids=(), sample_interval=sample, traverse_interval=traverse)
    return Traverses(values, info)


def _member_of_points(entry: Entry, points: Points, raster: Raster) -> Member:
    """Order a north-up grid as its file does: the first line listed is the first traverse, in its own direction."""
    contents = _traverses_of(raster, entry.path.name)
    line, reading = (np.floor(index) for index in raster.grid.index(points.x, points.y))
    along, across = points.x, points.y
    if SurveyInfo.of(raster.metadata).traverses == "columns":
        line, reading, along, across = reading, line, across, along
    # Judged by the lines that are even from the first, so that a first line of one reading does not decide.
    onward = np.diff(reading[(line - line[0]) % 2 == 0])
    values = contents.values[:: 1 if line[-1] >= line[0] else -1, :: 1 if np.sign(onward).sum() >= 0 else -1]
    rising = np.sign(np.diff(along[(line - line[0]) % 2 == 0])).sum() >= 0, across[-1] >= across[0]
    start = [float(axis.min()) if rises else -float(axis.max()) for axis, rises in zip((along, across), rising)]
    return Member(entry, replace(contents, values=values), (start[0], start[1]))


def _shared_size(members: Sequence[Member], options: ImportOptions, feedback: Feedback) -> float | None:
    """The line length for Z files: that of the site's other grids, or of the largest if it is square.

    A partial grid can fill a smaller square by chance, so it must not be judged alone.
    """
    flat = [member for member in members if member.contents.values.ndim == 1 and not member.contents.info.grid_size]
    shaped = [round(member.extent[0] * 1000) for member in members if member.contents.values.ndim == 2]
    if not flat or options.readings_per_line:
        return None
    largest = max(flat, key=lambda member: member.contents.values.size)
    size = commonest(shaped) / 1000 if shaped else square_grid_size(largest.contents)
    if size is None:
        in_lines(largest.contents, largest.name, options, feedback)
    feedback.warn(
        tr("Files with one value a line are taken to have lines of {size:g} m. Give the grid size if not.", size=size)
    )
    return size


def _from_their_corners(members: list[Member], options: ImportOptions) -> list[Member]:
    """Pad XYZ grids that leave out their first lines or readings, so that the rest stay where they belong."""
    sizes = usual_extent(members, options)
    skipped = {
        index: [(start + 1e-6) % size for start, size in zip(member.start, sizes)]
        for index, member in enumerate(members)
        if member.start is not None
    }
    padded = list(members)
    if not skipped:
        return padded
    # A whole grid shows whether positions are the near corners, centres or far corners of the cells.
    lowest = np.min(list(skipped.values()), axis=0)
    for index, metres in skipped.items():
        member, cells = members[index], []
        for axis, interval in enumerate(intervals(member.contents)):
            phase = lowest[axis] if lowest[axis] < 1.01 * interval else metres[axis] % interval
            room = math.floor((sizes[axis] - member.extent[axis]) / interval + 0.01)
            cells.append(max(min(round((metres[axis] - phase) / interval), room), 0))
        rows, columns = member.contents.values.shape
        check_size(Grid(rows + cells[1], columns + cells[0], Affine.identity()), member.name)
        values = np.pad(member.contents.values, ((cells[1], 0), (cells[0], 0)), constant_values=np.nan)
        padded[index] = replace(member, contents=replace(member.contents, values=values))
    return padded
