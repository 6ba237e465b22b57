"""Fields and paths on chunked arrays, for `mazepath.dask`."""
