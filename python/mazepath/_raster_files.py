"""Opens raster files with rasterio, which is kept to local files, and chooses a band."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from . import _core
from ._damage import require_all_samples
from ._extras import extra
from ._files import add_files, shown_name
from ._pictures import stacked, tiff_pages
from ._rasters import Raster, facts_of_dataset, map_of_raster, raster_of_band
from ._samples import bands_of, parse_virtual


@contextmanager
def quiet_rasterio() -> Iterator[Any]:
    rasterio = extra("rasterio")
    with warnings.catch_warnings(), rasterio.Env(**_core.gdal_settings):
        warnings.simplefilter("ignore", rasterio.errors.NotGeoreferencedWarning)
        yield rasterio


def _open(name: str | Path) -> Any:
    """Unlike `rasterio.open`, this takes a list of drivers. An absolute path cannot be mistaken for an address."""
    name = str(name.absolute()) if isinstance(name, Path) else name
    dataset = extra("rasterio").io.DatasetReader(name, driver=_core.local_raster_drivers)
    with ExitStack() as on_error:
        on_error.callback(dataset.close)
        _core.refuse_overview_file(dataset.get_tag_item("OVERVIEW_FILE", "OVERVIEWS") or "")
        require_all_samples(dataset)
        on_error.pop_all()
    return dataset


@contextmanager
def _opened(data: bytes, path: Path | None) -> Iterator[tuple[Any, list[Path]]]:
    """The dataset and all its files. Without a path, it is read from `data`."""
    if not path and b"<VRTDataset" in data[:1024]:
        raise ValueError("a virtual raster names other files, and so must be read by its path")
    sources = _core.local_sources(path, parse_virtual) if path else []
    with quiet_rasterio() as rasterio, ExitStack() as stack:
        try:
            for source in sources:
                _require_local(source)
            dataset = stack.enter_context(_open(path or stack.enter_context(rasterio.MemoryFile(data)).name))
            yield dataset, [*sources, *map(Path, dataset.files if path else ())]
        except rasterio.errors.RasterioError as error:
            remedy = "check it with gdalinfo, or convert it with gdal_translate"
            raise ValueError(f"the file cannot be decoded as a raster ({error}); {remedy}") from error


def _require_local(source: Path) -> None:
    try:
        _open(source).close()
    except OSError:
        raise ValueError(f"it refers to {shown_name(source)}, which is not a local raster") from None


def _parts(dataset: Any) -> list[str]:
    """GDAL's own names of the variables or pages, in their order."""
    items = dataset.tags(ns="SUBDATASETS")
    return [items[f"SUBDATASET_{number}_NAME"] for number in range(1, len(items) // 2 + 1)]


def _chosen_band(dataset: Any, wanted: str, follows_file: bool) -> Raster:
    if not dataset.count and (parts := _parts(dataset)):
        variable, _, band = wanted.partition(":")
        names = [part.rpartition(":")[2] for part in parts]
        with _open(parts[_core.choose_layer(names, variable, "variable", follows_file)]) as part:
            return _chosen_band(part, band, follows_file)
    bands = bands_of(dataset)
    names = [dataset.tags(band).get("NETCDF_VARNAME") or dataset.descriptions[band - 1] or "" for band in bands]
    wanted = wanted.removeprefix(f"{names[0]}:") if names else wanted
    return raster_of_band(dataset, bands[_core.choose_layer(names, wanted, "band", follows_file)])


def read_raster(data: bytes, path: Path | None, options: _core.ReadOptions) -> tuple[Raster, list[Path]]:
    with _opened(data, path) as (dataset, files):
        if dataset.driver == "GTiff" and _parts(dataset):
            raise ValueError("the TIFF has several pages; pass the heights as an array")
        return _chosen_band(dataset, options.layer, options.heights), files


def _read_stack(pages: list[str]) -> _core.Map:
    floors = []
    for name in pages:
        with _open(name) as page:
            if page.count != 1:
                raise ValueError("the pages of this TIFF stack are not grey; save them so")
            values = raster_of_band(page, 1).values
            floors.append(np.ma.filled(values.astype(np.result_type(values.dtype, np.float32)), np.nan))
    compiled = _core.Map.from_array(stacked(floors), True)
    compiled.describe("TIFF stack", "samples are costs")
    return compiled


def _map_of_costs(raster: Raster) -> _core.Map:
    compiled = map_of_raster(raster, True, False)
    raster.facts.describe(compiled)
    return compiled


def read_costs(data: bytes, path: Path | None, options: _core.ReadOptions) -> _core.Map:
    with _opened(data, path) as (dataset, files):
        pages = _parts(dataset) or [dataset.name]
        tags = tiff_pages(path or data, len(pages)) if dataset.driver == "GTiff" else None
        if tags and tags.are_floors(options):
            compiled = _read_stack(pages)
        else:
            compiled = _map_of_costs(_chosen_band(dataset, options.layer, options.heights))
        if tags:
            tags.set_voxel_size(compiled)
    add_files(compiled, files)
    return compiled


def read_placed_picture(data: bytes, path: Path | None, decode: Callable[[], _core.Map]) -> _core.Map:
    """Reads a picture that may have a place in the world. `decode` reads an ordinary picture."""
    with _opened(data, path) as (dataset, files):
        facts, shape = facts_of_dataset(dataset), dataset.shape
    facts.refuse_as_maze()
    compiled = decode()
    if compiled.shape() == shape:
        facts.place(compiled)
    add_files(compiled, files)
    return compiled


def with_sidecars(compiled: _core.Map, path: Path, is_maze: bool) -> tuple[_core.Map, Raster | None, _core.RasterFacts]:
    """Gives the map of an ASCII grid what the files beside it say. The raster is there if those change its samples."""
    with _opened(b"", path) as (dataset, files):
        facts = facts_of_dataset(dataset)
        is_masked = any(flag.name == "per_dataset" for flag in dataset.mask_flag_enums[0])
        raster = raster_of_band(dataset, 1) if is_masked or (facts.scale, facts.offset) != (1, 0) else None
    if is_maze and facts.system.wkt:
        facts.refuse_as_maze()
    world = _core.world_for_output(compiled)  # Our own reader knows more of GRASS's header than GDAL does.
    facts.transform, facts.axis_unit = world.transform, "degrees" if world.degrees else ""
    compiled = _map_of_costs(raster) if raster else compiled
    facts.place(compiled)
    add_files(compiled, files)
    return compiled, raster, facts
