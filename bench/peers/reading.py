def summary(table):
    return {name: table[name].to_numpy().astype("float64") for name in ("time", "price", "qty")}


def pandas(path):
    import pandas as pd

    return lambda: pd.read_csv(path), summary


def polars(path):
    import polars as pl

    return lambda: pl.read_csv(path), summary
