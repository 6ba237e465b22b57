"""Heights are matched to the maze by their coordinates, and an elevation model alone is a maze."""

from pathlib import Path

import numpy as np
import pytest
import rasterio
import rioxarray
import xarray

import mazepath

# A climb of at most 2 leads only round the right side, and below sea level.
DEM = np.array([[10, 11, 12], [90, np.nan, -3], [-1, -1, -2]])
ROUND = {"start": (0, 0), "goal": (2, 0), "max_climb": 2}
PLACE = rasterio.Affine(30, 0, 500_000, 0, -30, 5_100_000)
COORDS = {"y": [5_099_985, 5_099_955, 5_099_925], "x": [500_015, 500_045, 500_075]}
LABELLED = xarray.DataArray(DEM, COORDS).rio.write_crs(32632)
FLAT = LABELLED.copy(data=np.zeros((3, 3)))


def save(name, numbers=DEM, transform=PLACE, crs="EPSG:32632"):
    with rasterio.open(name, "w", "GTiff", *numbers.shape[::-1], 1, crs, transform, "float32", -9999) as dataset:
        dataset.write(np.nan_to_num(numbers, nan=-9999), 1)
    return name


def hikes(maze, **keywords):
    return mazepath.field(maze, (0, 0), hiking=True, cell_size=30, **keywords).costs


EXPECTED = hikes(np.zeros((3, 3)), heights=DEM)
FLIPPED = PLACE @ rasterio.Affine(1, 0, 0, 0, -1, 3)
WIDER = PLACE @ rasterio.Affine.translation(-1, -1)


@pytest.mark.parametrize(
    "heights",
    [
        lambda: DEM,
        lambda: LABELLED.T,
        lambda: LABELLED[::-1],
        lambda: LABELLED[::-1, ::-1].T.expand_dims("band"),
        lambda: LABELLED.isel(x=[2, 0, 1]),
        lambda: LABELLED.rename(y="northing", x="easting").T,
        lambda: LABELLED.assign_coords(x=LABELLED.x + 1e-4),
        lambda: LABELLED[::-1].T.to_pandas(),
        lambda: xarray.DataArray(DEM.T, dims=("x", "y")),
        lambda: save("flipped.tif", DEM[::-1], FLIPPED),
        lambda: rasterio.open(save("flipped.tif", DEM[::-1], FLIPPED)),
        lambda: rioxarray.open_rasterio(save("wider.tif", np.pad(DEM, 1), WIDER)),
    ],
)
@pytest.mark.parametrize("maze", [lambda: FLAT, lambda: rasterio.open(save("flat.tif", FLAT.values))])
def test_heights_in_any_order_lie_where_their_coordinates_say(maze, heights):
    assert hikes(maze(), heights=heights()) == pytest.approx(EXPECTED)


def test_heights_are_matched_to_a_map_that_is_read_and_to_floors():
    maze = mazepath.read_map(save("ones.tif", np.ones((3, 3))), costs=True, heights=LABELLED[::-1].T)
    assert hikes(maze) == pytest.approx(EXPECTED)
    heights = xarray.DataArray(np.arange(8.0).reshape(2, 2, 2), {"z": [0, 1], "y": [1, 0], "x": [0, 1]})
    field = mazepath.field(heights * 0, (0, 0, 0), heights=heights.where(heights != 1).T[::-1])
    assert np.argwhere(np.isinf(field.costs)).tolist() == [[0, 0, 1]]


@pytest.mark.parametrize(
    ("heights", "message"),
    [
        (lambda: LABELLED.assign_coords(x=LABELLED.x + 30), "x coordinates are not the maze's"),
        (lambda: LABELLED.assign_coords(y=LABELLED.y + 15), "y coordinates are not the maze's"),
        (lambda: save("fine.tif", transform=PLACE @ rasterio.Affine.scale(0.5)), "coordinates are not the maze's"),
        (lambda: LABELLED.rio.write_crs(32633), "coordinate system"),
        (lambda: rasterio.open(save("turned.tif", transform=PLACE @ rasterio.Affine.rotation(5))), "rotation"),
        (lambda: DEM[:2], "size"),
        (lambda: [], "heights"),
    ],
)
def test_heights_that_lie_elsewhere_are_refused(heights, message):
    with pytest.raises(ValueError, match=message):
        mazepath.Grid(FLAT, heights=heights())


def as_text():
    Path("dem.asc").write_text(
        "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 30\nNODATA_value -9999\n10 11 12\n90 -9999 -3\n-1 -1 -2\n"
    )
    return "dem.asc"


@pytest.mark.parametrize(
    "make",
    [
        lambda **keywords: mazepath.Grid(DEM, heights=DEM, **keywords),
        lambda **keywords: mazepath.Grid(DEM.astype(np.float32), heights=DEM.tolist(), **keywords),
        lambda **keywords: mazepath.Grid(LABELLED, heights=LABELLED.T[::-1], **keywords),
        lambda **keywords: mazepath.Grid(dataset := rasterio.open(save("dem.tif")), heights=dataset, **keywords),
        lambda **keywords: mazepath.read_map(save("dem.tif"), heights="dem.tif", **keywords),
        lambda **keywords: mazepath.read_map(save("dem.tif"), heights=rasterio.open("dem.tif"), **keywords),
        lambda **keywords: mazepath.read_map(save("dem.tif"), heights=DEM, **keywords),
        lambda **keywords: mazepath.read_map(as_text(), heights="dem.asc", **keywords),
    ],
)
def test_an_elevation_model_alone_is_plain_ground_and_is_never_costs(make):
    assert mazepath.solve(make(), **ROUND).cost == 6
    assert hikes(make()) == pytest.approx(EXPECTED)
    with pytest.raises(ValueError, match="leave out costs=True"):
        make(costs=True)


def test_walls_and_costs_stay_apart_from_heights():
    with pytest.raises(ValueError, match="same array as heights if they are elevations"):
        mazepath.solve(DEM, hiking=True)
    assert not mazepath.solve([[0, 1, 0]], heights=[[0, 1, 0]], max_climb=5)
    assert mazepath.solve([[1, 2, 3]], costs=True, heights=[[1, 2, 4]], max_climb=5).cost == 5
