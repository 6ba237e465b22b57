"""Python measures rasters as the command does, takes vector features, and writes layers."""

import json
import math
import pickle
import subprocess
import sys
from pathlib import Path

import geopandas
import numpy as np
import pyproj
import pytest
import rasterio
import rasterio.shutil
import rioxarray
import shapely
import tifffile
import xarray

import mazepath

UTM = rasterio.Affine(10, 0, 500_000, 0, -10, 4_100_030)
US_FOOT = 1200 / 3937
OPENERS = {
    "rasterio": rasterio.open,
    "rioxarray": rioxarray.open_rasterio,
    "masked": lambda name: rioxarray.open_rasterio(name, masked=True),
    "decoded": lambda name: rioxarray.open_rasterio(name, mask_and_scale=True),
    "dataset": lambda name: rioxarray.open_rasterio(name).to_dataset(name="friction"),
}
opened_every_way = pytest.mark.parametrize("opener", OPENERS.values(), ids=OPENERS)


def save(name, rows, crs="EPSG:32632", transform=UTM, **band):
    rows = np.array(rows, np.int16)
    with rasterio.open(name, "w", "GTiff", *rows.shape[::-1], 1, crs, transform, "int16", -9999) as dataset:
        dataset.write(rows, 1)
        for key, value in band.items():
            setattr(dataset, key, [value])
    return name


def across(maze, **keywords):
    return mazepath.solve(maze, (0, 0), (0, 2), **keywords).cost


def walking_time(length, slope):
    return length * 0.6 * math.exp(3.5 * abs(slope + 0.05))


@opened_every_way
def test_a_bands_scale_and_offset_apply(opener):
    name = save("a.tif", [[0, -200, 300], [-9999] * 3], scales=0.01, offsets=10)
    assert across(opener(name), costs=True) == across(mazepath.read_map(name, costs=True)) == pytest.approx(21)


def test_an_array_that_may_be_scaled_already_is_refused():
    array = xarray.DataArray([[1.5, 1, 1]], attrs={"scale_factor": 0.5})
    with pytest.raises(ValueError, match="may already be scaled"):
        across(array, costs=True)


@opened_every_way
@pytest.mark.parametrize(
    ("crs", "corner", "size", "metres"),
    [
        ("EPSG:2263", (1e6, 2e5), 10, 20 * US_FOOT),
        ("+proj=merc +R=1000000", (0, 1_000_005), 10, 20 / math.cosh(1)),
        ("+proj=longlat +R=1737400", (0, 60.5), 1, math.radians(1_737_400)),
    ],
)
def test_lengths_are_metres(opener, crs, corner, size, metres):
    name = save("a.tif", np.ones((1, 3)), crs, rasterio.Affine(size, 0, corner[0], 0, -size, corner[1]))
    assert across(opener(name), costs=True, world=True) == pytest.approx(metres)
    grid = pickle.loads(pickle.dumps(mazepath.read_map(name, costs=True)))
    assert across(grid, world=True) == pytest.approx(metres)


def test_a_pickle_of_the_last_release_is_measured_again():
    grid = mazepath.read_map(
        save("a.tif", np.ones((1, 3)), "EPSG:2263", rasterio.Affine(10, 0, 1e6, 0, -10, 2e5)), costs=True
    )
    state = grid.__getstate__()
    del state[4]["cell_size"]
    state[4]["world"] = mazepath.World(*grid.world.__reduce__()[1][:7])
    grid.__setstate__(state)
    assert across(grid, world=True) == pytest.approx(20 * US_FOOT)

    in_feet = mazepath.Index(grid, moves=8, cell_size=10)
    in_feet.__setstate__((*in_feet.__getstate__()[:2], {"moves": 8, "world": True}))
    assert in_feet.distance((0, 0), (0, 2)) == 20


@opened_every_way
@pytest.mark.parametrize(
    ("keywords", "slope"),
    [({}, 1), ({"units": "ft"}, 0.3048), ({"crs": "EPSG:26910+6360"}, US_FOOT), ({"scales": 0.5, "offsets": -9}, 0.5)],
)
def test_a_hike_is_in_metres_without_world(opener, keywords, slope):
    name = save("dem.tif", [[0, 10, 20]], **keywords)
    dem, expected = opener(name), pytest.approx(walking_time(20, slope))
    assert across(dem, heights=dem, hiking=True) == expected
    assert across(np.zeros((1, 3)), heights=dem, hiking=True) == expected
    assert across(mazepath.read_map(name, heights=name), hiking=True) == expected
    assert mazepath.field(dem, (0, 0), heights=name, hiking=True).to_xarray().attrs["units"] == "s"


def test_an_ascii_grid_takes_its_units_from_an_old_projection_file():
    Path("dem.asc").write_text("ncols 3\nnrows 1\nxllcorner 500000\nyllcorner 4100000\ncellsize 10\n0 10 20\n")
    Path("dem.prj").write_text("Projection UTM\nZone 10\nDatum NAD83\nZunits FEET\nUnits METERS\nParameters\n")
    dem = mazepath.read_map("dem.asc", heights="dem.asc")
    assert across(dem, hiking=True) == pytest.approx(walking_time(20, 0.3048))


def test_axes_that_could_be_degrees_need_a_system():
    array = xarray.DataArray(np.ones((2, 3)), {"y": [60, 59], "x": [10, 11, 12]})
    with pytest.raises(ValueError, match="may be degrees"):
        across(array, costs=True, world=True)
    assert across(array, costs=True) == 2
    assert across(array.rio.write_crs(4326), costs=True, world=True) == pytest.approx(111_600, abs=1)
    array.x.attrs["units"] = "km"
    assert across(array, costs=True, world=True) == 2000
    with pytest.raises(ValueError, match="the axes are in 'km'"):
        across(array.rio.write_crs(32632), costs=True, world=True)


def test_a_netcdf_file_is_measured_or_refused():
    name = save("a.tif", np.ones((2, 3)), "EPSG:2263", rasterio.Affine(10, 0, 1e6, 0, -10, 2e5))
    rasterio.shutil.copy(name, "a.nc", driver="netCDF")
    expected = pytest.approx(20 * US_FOOT)
    assert across(mazepath.read_map("a.nc", costs=True), world=True) == expected
    with xarray.open_dataset("a.nc", engine="scipy") as dataset:
        assert across(dataset, costs=True, world=True) == expected
        with pytest.raises(ValueError, match="decode_coords='all'"):
            across(dataset.Band1, costs=True, world=True)
        with pytest.raises(ValueError, match="decode_coords='all'"):
            mazepath.solve(dataset.Band1, costs=True).to_geojson()
        both = dataset.assign(more=dataset.Band1 * 2)
        with pytest.raises(ValueError, match=r"\['Band1', 'more'\]"):
            mazepath.Grid(both, costs=True)
        both.to_netcdf("both.nc", engine="scipy")
    assert across(mazepath.read_map("both.nc", costs=True, layer="more", heights="both.nc:Band1")) == 4
    with pytest.raises(ValueError, match="give layer"):
        mazepath.read_map("both.nc", costs=True)


def test_a_virtual_raster_may_name_only_local_data():
    rasterio.shutil.copy(save("a.tif", [[1, 2, 3]]), "a.vrt", driver="VRT")
    assert across(mazepath.read_map("a.vrt", costs=True)) == 5
    text = Path("a.vrt").read_text()
    Path("service.xml").write_text(
        "<GDAL_WMS><Service name='TMS'><ServerUrl>http://a.invalid/</ServerUrl></Service></GDAL_WMS>"
    )
    for source, cause in ("/vsicurl/http://a.invalid/a.tif", "only local data"), ("service.xml", "not a local raster"):
        Path("b.vrt").write_text(text.replace("a.tif", source))
        with pytest.raises(ValueError, match=cause):
            mazepath.read_map("b.vrt", costs=True)


def test_a_raster_is_no_picture_of_a_maze():
    with pytest.raises(ValueError, match="no picture of a maze"):
        mazepath.read_map(save("a.tif", [[0, 1], [0, 0]]))


@pytest.mark.parametrize("costs", [False, True])
def test_a_stacks_voxels_have_the_size_that_it_states(costs):
    voxels = np.ones((2, 5, 5), np.uint8)
    voxels[0, 4, 4] = 0
    metadata = {"axes": "ZYX", "spacing": 3, "unit": "um"}
    tifffile.imwrite("a.tif", voxels, imagej=True, resolution=(2, 4), metadata=metadata)
    sizes = {"axes": "ZYX", "PhysicalSizeX": 0.5, "PhysicalSizeY": 0.25, "PhysicalSizeZ": 3, "PhysicalSizeZUnit": "µm"}
    tifffile.imwrite("b.ome.tif", voxels, metadata=sizes, photometric="minisblack")
    for name in "a.tif", "b.ome.tif":
        stack = pickle.loads(pickle.dumps(mazepath.read_map(name, costs=costs)))
        assert mazepath.solve(stack, (0, 0, 0), (1, 1, 1)).cost == 3.75


def test_a_globe_wraps_and_its_line_is_cut():
    globe = mazepath.Grid(
        xarray.DataArray(np.ones((2, 8)), {"lat": [0, -45], "lon": np.arange(22.5, 360, 45)}), costs=True
    )
    assert mazepath.solve(globe, mazepath.Position(10, 0), mazepath.Position(-10, 0)).steps == 1
    line = mazepath.solve(globe, (0, 3), (0, 4)).to_geojson()["features"][0]["geometry"]
    assert line == {"type": "MultiLineString", "coordinates": [[[157.5, 0], [180, 0]], [[-180, 0], [-157.5, 0]]]}


@pytest.fixture
def ground():
    return mazepath.read_map(save("ground.tif", np.ones((3, 7))), costs=True)


WEST, EAST = shapely.Point(500_005, 4_100_015), shapely.Point(500_065, 4_100_015)
POND = shapely.box(500_022, 4_100_012, 500_038, 4_100_028)


def in_degrees(*shapes):
    return geopandas.GeoSeries(shapes, crs=32632).to_crs(4326)


@pytest.mark.parametrize(
    "form",
    [
        lambda shape: shape,
        lambda shape: [shape],
        lambda shape: shape.__geo_interface__,
        lambda shape: in_degrees(shape)[0],
        lambda shape: json.loads(in_degrees(shape).to_json()),
        lambda shape: geopandas.GeoDataFrame(geometry=in_degrees(shape).to_crs(3035)),
    ],
)
def test_features_stand_for_their_cells(ground, form):
    solver = mazepath.Solver(ground, moves=4, world=True)
    assert solver.find_path(form(WEST), form(EAST), avoid=form(POND)).cost == 80
    assert solver.find_path(form(EAST), form(POND)).cost == 30
    assert solver.find_path((2, 0), (2, 6), via=form(POND)).cost == 80


def test_a_mask_is_avoided(ground):
    mask = np.zeros((3, 7), bool)
    mask[:2, 3] = True
    for maze in ground, np.zeros((3, 7)):
        assert mazepath.solve(maze, (1, 0), (1, 6), moves=4, avoid=mask).cost == 8


def test_a_mask_of_one_cell_is_a_barrier_and_a_point_is_an_agent():
    solver, mask = mazepath.Solver([[0, 0, 0]]), np.array([[False, False, True]])
    assert solver.field(goal=(0, 0), avoid=mask).costs.tolist() == [[0, 1, np.inf]]
    assert solver.field(goal=(0, 0), avoid=(0, 2)).costs.tolist() == [[0, 1, 2]]


def test_a_layer_of_sites_gives_sources_a_table_and_a_network(ground):
    sites = in_degrees(WEST, POND, EAST)
    assert mazepath.field(ground, sites, sources=True).sources[1].tolist() == [0, 0, 1, 1, 1, 2, 2]
    assert mazepath.Solver(ground, world=True).distances(sites, sites).tolist() == [
        [0, 20, 60],
        [20, 0, 30],
        [60, 30, 0],
    ]
    results = mazepath.Batch(ground, world=True).find_paths([WEST, EAST], [EAST, WEST])
    network = geopandas.GeoDataFrame.from_features(mazepath.to_geojson(results, ["out", "back"]), crs=4326)
    assert network.name.tolist() == ["out", "back"]
    assert network.to_crs(32632).length.tolist() == pytest.approx(network["length"].tolist(), abs=1e-3)
    with pytest.raises(ValueError, match="no lines or areas"):
        mazepath.Batch(ground).find_paths([POND], [WEST])
    with pytest.raises(ValueError, match="no feature of avoid lies on the maze"):
        mazepath.solve(ground, avoid=shapely.Point(9e5, 9e5))
    with pytest.raises(ValueError, match="place in the world"):
        mazepath.solve([[0, 0]], avoid=POND)


def test_a_written_field_records_its_unit(ground):
    mazepath.field(ground, WEST, world=True).write_geotiff("cost.tif")
    with rasterio.open("cost.tif") as written:
        assert written.units == ("m",)
        assert pyproj.CRS(written.crs).to_epsg() == 32632


def test_plain_mazes_import_no_gis_package():
    script = (
        "import sys, mazepath; mazepath.solve([[0, 0]], avoid=[]); assert not {'pyproj', 'rasterio'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
