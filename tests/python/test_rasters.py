"""Fields in one call, rasters with their place, and the index on costs."""

import copy
import io
import json
import pickle
from pathlib import Path

import numpy as np
import pyproj
import pytest
import rasterio
import rioxarray
import tifffile
import xarray
from PIL import Image

import mazepath

COSTS = np.array([[1, 2, 9, 1], [1, -9999, 3, 1], [4, 1, 1, 1]], np.float32)
PLACE = rasterio.Affine(20, 0, 500_000, 0, -35, 5_100_000)


def save(name, bands=(COSTS,), transform=PLACE, crs="EPSG:32632"):
    with rasterio.open(name, "w", "GTiff", 4, 3, len(bands), crs, transform, "float32", -9999) as dataset:
        dataset.write(np.stack(bands))
    return name


def test_starts_are_points_a_mask_or_an_edge():
    mask = np.zeros((3, 4), bool)
    mask[:, 0] = True
    expected = mazepath.Solver(mazepath.Grid(COSTS, costs=True)).field([(0, 0), (1, 0), (2, 0)])
    for starts in ("left", mask, np.argwhere(mask)):
        assert mazepath.field(COSTS, starts, costs=True) == expected
    assert mazepath.field(np.zeros((3, 3)), "border").costs.sum() == 1
    with pytest.raises(ValueError, match="maze's shape"):
        mazepath.field(COSTS, mask.T, costs=True)


def test_starts_on_no_data_are_skipped_and_keep_their_numbers():
    with pytest.warns(UserWarning, match="1 of 3 starts"):
        field = mazepath.field(COSTS, [(0, 0), (1, 1), (2, 3)], costs=True, sources=True)
    assert field.sources.tolist() == [[0, 0, 0, 2], [0, -1, 2, 2], [0, 2, 2, 2]]
    with pytest.raises(ValueError, match="no data"):
        mazepath.field(COSTS, (1, 1), costs=True)
    with pytest.raises(IndexError):
        mazepath.field(COSTS, [(0, 0), (9, 9)], costs=True)


def test_a_corridor_and_a_reach():
    solver = mazepath.Solver(mazepath.Grid(COSTS, costs=True))
    corridor = solver.field((0, 0), corridor=True, goal=(2, 3))
    assert corridor.costs[2].tolist() == [8, 8, 8, 8]
    assert corridor.costs[0, 1] == 11
    reach = solver.reach((0, 0), 2)
    assert (reach.cells.tolist(), reach.costs.tolist()) == ([[0, 0], [0, 1], [1, 0]], [0, 2, 1])
    assert reach.steps.tolist() == [[0, 0], [0, -1], [-1, 0]]


def test_a_cell_size_is_a_rows_height_and_then_a_columns_width():
    assert mazepath.solve(np.zeros((2, 3)), cell_size=(10, 1)).cost == 12
    assert mazepath.solve(np.zeros((2, 2)), cell_size=(3, 4), moves=8).cost == 5
    assert mazepath.solve(np.zeros((2, 3)), cell_size=0.5).cost == 1.5


@pytest.mark.parametrize(
    "opener", [rasterio.open, rioxarray.open_rasterio, lambda name: mazepath.read_map(name, costs=True)]
)
def test_a_raster_keeps_its_place(opener):
    raster = opener(save("in.tif"))
    result = mazepath.solve(raster, (0, 0), (2, 1), costs=True, world=True, moves=4)
    assert (result.cost, result.length) == pytest.approx((35 + 4 * 35 + 20, 35 + 35 + 20))
    collection = json.loads(json.dumps(result.to_geojson()))
    goal = pyproj.Transformer.from_crs(32632, 4326, always_xy=True).transform(500_030, 5_099_912.5)
    assert "crs" not in collection
    assert collection["features"][0]["geometry"]["coordinates"][-1] == pytest.approx(goal, abs=1e-8)

    field = mazepath.field(raster, (0, 0), costs=True, world=True, moves=4)
    assert field.to_xarray().sel(x=500_030, y=5_099_912.5) == pytest.approx(result.cost)
    assert field.to_xarray().rio.crs.to_epsg() == 32632
    field.write_geotiff("out.tif")
    with rasterio.open("out.tif") as written:
        assert (written.transform, written.crs.to_epsg()) == (PLACE, 32632)
        assert np.array_equal(written.read(1, masked=True).filled(np.inf), field.costs)


def test_an_array_whose_rows_go_north_is_measured_on_the_ellipsoid():
    array = xarray.DataArray(np.ones((3, 2)), {"y": [59, 60, 61], "x": [10, 11]}).rio.write_crs(4326)
    grid = pickle.loads(pickle.dumps(mazepath.Grid(array, costs=True)))
    assert grid.world.to_cell((11, 59)) == (0, 1)
    assert mazepath.solve(grid, (1, 0), (1, 1), world=True).cost == pytest.approx(55_800, abs=0.5)


def test_an_xarray_array_and_its_mask_go_by_their_coordinates():
    place = {"lat": [60.3, 60.2, 60.1], "lon": [0.1, 0.2, 0.3, 0.4]}
    array = xarray.DataArray(np.ones((3, 4)), place)
    mask = (array.lat > 60.25) & (array.lon > 0.35)
    field = mazepath.field(array, mask.sortby("lat").T.expand_dims("band"), costs=True, world=True).to_xarray()
    assert (field + array).shape == (3, 4)
    assert field.sel(lat=60.3, lon=0.4) == 0
    assert field.sel(lat=60.2, lon=0.4) == pytest.approx(11_142, abs=1)
    with pytest.raises(ValueError, match="coordinates are not the maze's"):
        mazepath.field(array, mask.assign_coords(lat=[1, 2, 3]), costs=True)
    with pytest.warns(UserWarning, match="not evenly spaced"):
        assert mazepath.Grid(array.assign_coords(lon=[0, 1, 2, 9]), costs=True).world is None
    with pytest.warns(UserWarning, match="not evenly spaced"), pytest.raises(ValueError, match="no place in the world"):
        mazepath.solve(array.assign_coords(lon=[0, 1, 2, 9]), costs=True).to_geojson()


def test_a_raster_that_cannot_be_served_says_why():
    with pytest.raises(ValueError, match="with costs"):
        mazepath.read_map(save("pair.tif", (COSTS, COSTS)))
    with pytest.raises(ValueError, match="open dataset"):
        mazepath.Grid(rasterio.band(rasterio.open("pair.tif"), 1))
    with pytest.raises(ValueError, match="holds no line"):
        mazepath.solve(COSTS, costs=True, path_form="none").to_geojson()
    with pytest.raises(ValueError, match="2 bands"):
        mazepath.read_map(save("two.tif", (COSTS, COSTS)), costs=True)
    with pytest.raises(ValueError, match="rotated or sheared"):
        mazepath.read_map(save("turned.tif", transform=rasterio.Affine.rotation(10)), costs=True)
    Image.new("RGB", (2, 2), "red").save("red.png")
    with pytest.raises(ValueError, match="several bands"):
        mazepath.read_map("red.png", costs=True)


def test_a_grey_picture_gives_its_samples():
    Image.fromarray(np.array([[1, 60_000]], np.uint16)).save("deep.png")
    assert mazepath.read_map("deep.png", costs=True).to_array().tolist() == [[1, 60_000]]
    for greatest in (15, 1000):
        picture = io.BytesIO(f"P2 3 1 {greatest} 0 7 15".encode())
        assert mazepath.read_map(picture, costs=True).to_array().tolist() == [[0, 7, 15]]


def test_an_index_on_costs_pickles_and_survives_a_shut_door():
    grid = mazepath.read_map(save("in.tif"), costs=True)
    rules = {"moves": 8, "cut_corners": "always", "step_cost": "average", "world": True}
    index = pickle.loads(pickle.dumps(mazepath.Index(grid, **rules)))
    assert index.rules == {"radius": 0, **rules}
    grid.set_open((2, 2), False)
    assert index.updated(grid).find_path().cost == mazepath.solve(grid, **rules).cost > index.find_path().cost
    grid.set_cost((0, 2), 1)
    with pytest.raises(ValueError, match="open or cheaper"):
        index.updated(grid)


def test_a_notebook_gets_a_picture_that_fits_a_screen():
    result = mazepath.solve(np.random.default_rng(1).uniform(1, 9, (1411, 1411)), costs=True)
    assert max(Image.open(io.BytesIO(result._repr_png_())).size) < 1000


def test_heights_take_their_scale():
    with rasterio.open(save("dem.tif"), "r+") as dataset:
        dataset.scales = [0.1]
    with rasterio.open("dem.tif") as dataset, rioxarray.open_rasterio("dem.tif") as array:
        for heights in (dataset, array):
            assert mazepath.solve(np.zeros((3, 4)), (0, 0), (0, 2), heights=heights, max_climb=0.75).steps == 2


def test_a_point_between_rows_is_in_the_one_that_gdal_gives():
    maze = pickle.loads(pickle.dumps(mazepath.read_map(save("costs.tif"), costs=True)))
    with rasterio.open("costs.tif") as dataset:
        assert maze.world.to_cell((500_040, 5_099_965)) == dataset.index(500_040, 5_099_965) == (1, 2)


def test_an_arrays_axes_and_no_data_count_in_every_shape():
    def length(array):
        return mazepath.solve(array, (0, 0), (0, 1), costs=True, world=True).cost

    named = xarray.DataArray(np.ones((2, 2)), {"Lat": [50.5, 49.5], "Lon": [10.5, 11.5]})
    with_units = named.rename(Lat="y", Lon="x")
    with_units.y.attrs["units"], with_units.x.attrs["units"] = "degrees_north", "degrees_east"
    assert length(named) == length(with_units) == pytest.approx(70_950, abs=50)
    assert length(rioxarray.open_rasterio(save("in.tif"))[:, :1, ::3]) == 60
    volume = xarray.DataArray(np.array([[[1, 255]]] * 2, np.uint8), dims=("z", "y", "x"), attrs={"_FillValue": 255})
    assert not mazepath.Grid(volume, costs=True).is_open((0, 0, 1))

    grid = mazepath.Grid(named, costs=True)
    for same in (copy.copy(grid), pickle.loads(pickle.dumps(grid))):
        assert mazepath.field(same, (0, 0)).to_xarray().dims == ("Lat", "Lon")


@pytest.mark.parametrize(("kind", "dark", "light"), [("uint32", 0, 2**32 - 1), ("int8", -100, 100)])
def test_a_tiff_pictures_samples_keep_their_sign(kind, dark, light):
    tifffile.imwrite("maze.tif", np.where(COSTS > 1, dark, light).astype(kind))
    assert np.array_equal(mazepath.read_map("maze.tif", threshold=128).to_array(), COSTS > 1)


def test_a_pngs_costs_are_whole_or_refused():
    def write(name, bands, **options):
        with rasterio.open(name, "w", "PNG", 3, 1, len(bands), transform=PLACE, **options) as dataset:
            dataset.write(np.array(bands, options["dtype"])[:, None])
        Path(f"{name}.aux.xml").unlink()  # With it, GDAL would read the picture.
        return name

    with pytest.raises(ValueError, match="only 8 of this picture's 16 bits"):
        mazepath.read_map(write("deep.png", [[1, 100, 300], [65535] * 3], dtype="uint16"), costs=True)
    shallow = mazepath.read_map(write("shallow.png", [[1, 7, 3]], dtype="uint8", nodata=7, nbits=4), costs=True)
    assert shallow.to_array().tolist() == [[1, np.inf, 3]]
