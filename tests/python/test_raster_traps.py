"""Missing samples, damage and units that the GIS packages do not report by themselves."""

import base64
import http.server
import json
import logging
import os
import subprocess
import sys
import threading
import zlib
from pathlib import Path

import geopandas
import numpy as np
import pytest
import rasterio
import rasterio.shutil
import rioxarray
import scipy.io
import shapely
import tifffile
import xarray
from test_reading import COMMAND

import mazepath

UTM = rasterio.Affine(10, 0, 500_000, 0, -10, 4_100_000)
LAST = {"start": (0, 0), "goal": (0, 2)}


def save(name, bands, crs="EPSG:32632", transform=UTM, driver="GTiff", **options):
    count, height, width = bands.shape
    with rasterio.open(name, "w", driver, width, height, count, crs, transform, bands.dtype, **options) as dataset:
        dataset.write(bands)
    return name


def walls(maze, **keywords):
    grid = mazepath.read_map(maze, costs=True, **keywords) if isinstance(maze, str) else mazepath.Grid(maze, costs=True)
    return (~np.isfinite(grid.to_array())).ravel().tolist()


@pytest.mark.parametrize("kind", ["uint8", "int16", "float32"])
def test_an_alpha_band_of_any_type_is_a_mask(kind):
    save("a.tif", np.array([[[5, 5, 5]], [[255, 0, 1]]], kind), alpha="YES")
    with rasterio.open("a.tif") as dataset:
        assert walls("a.tif") == walls(dataset) == [False, True, False]


def test_metadata_may_say_which_samples_are_missing():
    with rasterio.open(save("a.tif", np.array([[[5, 0, 5]]] * 2, "uint8")), "r+") as dataset:
        dataset.update_tags(NODATA_VALUES="0 0")
    with rasterio.open(save("b.tif", np.array([[[5, 1e20, 5]]], "float32"), nodata=np.nan), "r+") as dataset:
        dataset.update_tags(1, missing_value="1e+20")
    assert walls("a.tif", layer="1") == walls("b.tif") == [False, True, False]


@pytest.mark.parametrize("limits", [{"valid_range": np.int16([0, 100])}, {"valid_max": np.float32(10)}])
def test_an_array_is_a_wall_outside_its_valid_range(limits):
    stored = xarray.Dataset({"cost": (("y", "x"), np.int16([[100, 101, 5]]), {"scale_factor": 0.1, **limits})})
    array = xarray.decode_cf(stored).cost
    assert walls(array) == [False, True, False]
    with pytest.raises(ValueError, match="may be outdated"):
        walls(xarray.DataArray([[1.0, 500]], attrs=limits))


@pytest.mark.parametrize("missing", [[99], [98, 99]])
def test_a_netcdf_file_may_have_missing_values_besides_its_fill_value(missing):
    with scipy.io.netcdf_file("a.nc", "w") as file:
        file.createDimension("y", 1)
        file.createDimension("x", 3)
        cost = file.createVariable("cost", "h", ("y", "x"))
        cost[:], cost._FillValue, cost.missing_value = [[5, 99, 1000]], np.int16(1000), np.int16(missing)
    assert walls("a.nc") == [False, True, True]


def test_a_byte_outside_its_valid_range_is_a_wall():
    with scipy.io.netcdf_file("a.nc", "w") as file:
        file.createDimension("y", 1)
        file.createDimension("x", 3)
        cost = file.createVariable("cost", "b", ("y", "x"))
        cost[:], cost.valid_range = [[0, 101, 100]], np.int8([0, 100])
    assert walls("a.nc") == [False, True, False]


def test_a_valid_range_in_scaled_units_makes_no_false_walls():
    def write(greatest):
        with scipy.io.netcdf_file("a.nc", "w") as file:
            file.createDimension("y", 1)
            file.createDimension("x", 3)
            cost = file.createVariable("cost", "h", ("y", "x"))
            cost[:], cost.scale_factor, cost.valid_range = [[5, 996, 995]], 0.1, np.float32([0, greatest])

    write(99.5)
    assert walls("a.nc") == [False, True, False]
    write(100)
    with pytest.raises(ValueError, match="once they are scaled"):
        walls("a.nc")


def test_a_gap_in_a_mosaic_is_a_wall():
    save("tile.tif", np.zeros((1, 1, 1), "uint8"))
    sources = "".join(
        '<SimpleSource><SourceFilename>tile.tif</SourceFilename><SrcRect xOff="0" yOff="0" xSize="1" ySize="1"/>'
        f'<DstRect xOff="{x}" yOff="0" xSize="1" ySize="1"/></SimpleSource>'
        for x in (0, 2)
    )
    band = f'<VRTRasterBand dataType="Byte" band="1">{sources}</VRTRasterBand>'
    Path("a.vrt").write_text(f'<VRTDataset rasterXSize="3" rasterYSize="1">{band}</VRTDataset>')
    assert walls("a.vrt") == [False, True, False]


@pytest.mark.parametrize(("name", "driver"), [("a.dat", "ENVI"), ("a.bil", "EHdr"), ("a.nc", "netCDF")])
def test_a_file_that_gdal_would_pad_is_refused(name, driver):
    rasterio.shutil.copy(save("whole.tif", np.ones((1, 50, 50), "float32")), name, driver)
    Path(name).write_bytes(Path(name).read_bytes()[:8000])
    with pytest.raises(ValueError, match=r"cut off|cannot be decoded"):
        walls(name)


@pytest.mark.parametrize("names", ["a", "ab"])
def test_a_classic_netcdf_file_must_have_its_last_record(names):
    with scipy.io.netcdf_file("a.nc", "w") as file:
        for axis, length in ("time", None), ("y", 1), ("x", 3):
            file.createDimension(axis, length)
        for name in names:
            file.createVariable(name, "h", ("time", "y", "x"))[:] = np.ones((5, 1, 3))
    assert walls("a.nc", layer=f"{names[-1]}:5") == [False] * 3
    Path("a.nc").write_bytes(Path("a.nc").read_bytes()[:-3])
    with pytest.raises(ValueError, match="cut off"):
        walls("a.nc", layer=f"{names[-1]}:5")


@pytest.mark.parametrize("level", [logging.WARNING, logging.ERROR])
def test_corrupt_jpeg_data_is_refused(level, caplog):
    caplog.set_level(level, "rasterio")
    save("a.tif", np.random.default_rng(1).integers(1, 255, (1, 64, 64), "uint8"), compress="jpeg")
    data = Path("a.tif").read_bytes()
    Path("a.tif").write_bytes(data[:-500] + b"\xff\xd9" + data[-498:])
    with pytest.raises(ValueError, match="Corrupt JPEG"):
        walls("a.tif")


@pytest.mark.parametrize("is_text", [False, True])
def test_a_pdf_with_a_damaged_stream_is_refused(is_text):
    def write(packed):
        filters, stream = (b"/ASCII85Decode", base64.a85encode(packed) + b"~>") if is_text else (b"", packed)
        Path("a.pdf").write_bytes(
            b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
            b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 60 60]/Contents 4 0 R>>endobj\n"
            + b"4 0 obj<</Filter[%b/FlateDecode]/Length %d>>" % (filters, len(stream))
            + b"stream\n%b\nendstream endobj\n" % stream
            + b"trailer<</Root 1 0 R>>\n%%EOF\n"
        )

    packed = zlib.compress(b"0 0 60 6 re 0 54 60 6 re 27 0 6 30 re f")
    write(packed)
    mazepath.read_map("a.pdf", threshold=128)
    write(packed[:20].ljust(len(packed), b"\0"))
    with pytest.raises(ValueError, match="damaged"):
        mazepath.read_map("a.pdf", threshold=128)


def test_metadata_may_not_name_another_data_set():
    item = '<Metadata domain="OVERVIEWS"><MDI key="OVERVIEW_FILE">other.tif</MDI></Metadata>'
    Path(save("a.tif", np.ones((1, 1, 1), "uint8")) + ".aux.xml").write_text(f"<PAMDataset>{item}</PAMDataset>")
    with pytest.raises(ValueError, match="only local data"):
        walls("a.tif")


def test_a_header_may_not_name_another_data_set():
    rasterio.shutil.copy(save("a.tif", np.ones((1, 1, 1), "uint8")), "a.vrt", "VRT")
    Path("a.ers").write_text(
        'DatasetHeader Begin\nVersion = "6.0"\nDataFile = "a.vrt"\nDataSetType = Translated\nDataType = Raster\n'
        "RasterInfo Begin\nNrOfLines = 1\nNrOfCellsPerLine = 1\nNrOfBands = 1\nRasterInfo End\nDatasetHeader End\n"
    )
    with pytest.raises(ValueError, match=r"a\.ers"):
        walls("a.ers")


@pytest.fixture
def grid_server():
    """The settings that send PROJ to a server of our own for datum grids, and the paths that it has asked for."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        address = f"http://127.0.0.1:{server.server_port}"
        settings = {"PROJ_NETWORK": "ON", "PROJ_NETWORK_ENDPOINT": address, "PROJ_USER_WRITABLE_DIRECTORY": "."}
        yield {**os.environ, **settings, "no_proxy": "127.0.0.1"}, asked
        server.shutdown()


def test_no_datum_grid_is_downloaded(grid_server):
    environment, asked = grid_server
    save("a.tif", np.ones((1, 3, 3), "uint8"), "EPSG:26714", rasterio.Affine(1e4, 0, 485e3, 0, -1e4, 4.11e6))
    Path("a.json").write_text(json.dumps({"type": "Point", "coordinates": [-99, 37]}))
    script = "import json, mazepath as m; m.field(m.read_map('a.tif', costs=True), json.load(open('a.json')))"
    for words in [sys.executable, "-c", script], [COMMAND, "field", "a.tif", "--costs", "--start", "a.json"]:
        subprocess.run(words, env=environment, check=True)
        assert not asked
    # PROJ by itself does ask for a grid.
    script = "import pyproj; pyproj.Transformer.from_crs(4326, 26714).transform(37, -99)"
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
    assert asked


def test_a_second_raster_must_share_the_maps_system():
    ones = np.ones((1, 1, 3), "uint8")
    maze, other = save("a.tif", ones), save("b.tif", ones, "EPSG:32633")
    with pytest.raises(ValueError, match="coordinate system"):
        mazepath.read_map(maze, costs=True, heights=other)
    with rasterio.open(other) as dataset, pytest.raises(ValueError, match="coordinate system"):
        mazepath.field(mazepath.read_map(maze, costs=True), start_costs=dataset)


@pytest.mark.filterwarnings("ignore:the array's place")
@pytest.mark.parametrize(
    "coords", [{"y": [46.1, 46], "x": [7, 7.01, 7.1]}, {"lon": (("y", "x"), [[7, 7.1, 7.2], [7.1, 7.2, 7.3]])}]
)
def test_a_hike_needs_the_size_of_uneven_cells(coords):
    model = xarray.DataArray(np.full((2, 3), 500.0), coords, ("y", "x"))
    for maze in model, np.zeros((2, 3)):
        assert mazepath.solve(maze, heights=model, **LAST).cost == 2
        with pytest.raises(ValueError, match="cell_size"):
            mazepath.solve(maze, heights=model, hiking=True, **LAST)
        assert mazepath.solve(maze, heights=model, hiking=True, cell_size=100, **LAST).cost == pytest.approx(143, 1e-3)


def test_a_polar_cap_is_blocked_from_either_system():
    polar = save("a.tif", np.ones((1, 40, 40), "uint8"), "EPSG:3031", rasterio.Affine(5e4, 0, -1e6, 0, -5e4, 1e6))
    cap = geopandas.GeoSeries([shapely.box(-180, -90, 180, -85)], crs=4326)
    blocked = np.isinf(mazepath.field(mazepath.read_map(polar, costs=True), (0, 0), avoid=cap).costs)
    assert np.flatnonzero(blocked[20]).tolist() == [*range(9, 31)]  # 85° S is 543 km from the pole.

    globe = save("b.tif", np.ones((1, 30, 36), "uint8"), "EPSG:4326", rasterio.Affine(10, 0, -180, 0, -1, -60))
    disc = geopandas.GeoSeries([shapely.Point(0, 0).buffer(1.05e6)], crs=3031)
    blocked = np.isinf(mazepath.field(mazepath.read_map(globe, costs=True), (0, 0), avoid=disc).costs)
    assert np.array_equal(blocked, np.tile(np.arange(30)[:, None] >= 20, 36))


def test_a_short_edge_over_the_antimeridian_stays_short():
    save("a.tif", np.ones((1, 20, 20), "uint8"), "EPSG:32760", rasterio.Affine(2e4, 0, 6e5, 0, -2e4, 8.4e6))
    grid, box = (
        mazepath.read_map("a.tif", costs=True),
        geopandas.GeoSeries([shapely.box(71e4, 811e4, 93e4, 831e4)], crs=32760),
    )
    fields = [mazepath.field(grid, (0, 0), avoid=layer).costs for layer in (box, box.to_crs(4326))]
    assert np.array_equal(*fields)


def test_a_barrier_is_never_dropped_in_silence():
    grid = mazepath.read_map(save("a.tif", np.ones((1, 3, 3), "uint8")), costs=True)
    with pytest.warns(UserWarning, match="1 of 1 features of avoid") as caught:
        mazepath.solve(grid, avoid=geopandas.GeoSeries([shapely.box(1, 1, 2, 2)], crs=4326), **LAST)
    assert caught[0].filename == __file__
    with pytest.raises(ValueError, match="not in longitude and latitude"):
        mazepath.solve(grid, avoid=geopandas.GeoSeries([shapely.Point(500_015, 4_099_995)], crs=4326), **LAST)
    with pytest.raises(ValueError, match="no geometry"):
        mazepath.solve(grid, avoid=geopandas.GeoSeries([None], crs=4326), **LAST)


def test_a_field_keeps_a_system_that_geotiff_cannot_hold():
    for crs in "+proj=eqearth +lon_0=10 +datum=WGS84", "EPSG:8857", "EPSG:32632":
        grid = mazepath.Grid(rioxarray.open_rasterio(save("a.tif", np.ones((1, 2, 2), "uint8"), crs)), costs=True)
        mazepath.field(grid, (0, 0)).write_geotiff("out.tif")
        with rasterio.open("out.tif") as dataset:
            assert dataset.crs == rasterio.CRS.from_user_input(crs)


@pytest.mark.parametrize("costs", [False, True])
def test_a_stated_side_of_a_voxel_is_kept_and_none_is_invented(costs):
    def cost(name, goal, **rules):
        maze = mazepath.read_map(name, **({"costs": True} if costs else {"threshold": 128}))
        return mazepath.solve(maze, (0,) * len(goal), goal, **rules).cost / (255 if costs else 1)

    voxels = np.full((2, 5, 5), 255, np.uint8)
    voxels[:, 4, 4] = 0
    tifffile.imwrite("page.tif", voxels[0], imagej=True, resolution=(2, 4), metadata={"unit": "um"})
    assert cost("page.tif", (1, 1)) == 0.75
    tifffile.imwrite("stack.tif", voxels, imagej=True, metadata={"axes": "ZYX", "unit": "um", "spacing": 3})
    assert cost("stack.tif", (1, 0, 0), cell_size=(0.25, 0.25)) == 3
    tifffile.imwrite("a.ome.tif", voxels, metadata={"axes": "ZYX", "PhysicalSizeX": 0.5, "PhysicalSizeY": 0.25})
    assert cost("a.ome.tif", (1, 1, 1)) == 3
    assert "no distance between slices" in str(mazepath.read_map("a.ome.tif").notes)
    tifffile.imwrite("channels.tif", voxels, metadata={"axes": "CYX"})
    with pytest.raises(ValueError, match="one channel"):
        cost("channels.tif", (1, 0, 0))
