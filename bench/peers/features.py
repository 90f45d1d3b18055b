import logging
import os
import warnings


def fracdiff_engineer(series, d, cutoff, width):
    import polars as pl
    from ml4t.engineer.features.fdiff import ffdiff

    column = pl.Series(series)
    return lambda: ffdiff(column, d, cutoff), lambda result: {"values": result.to_numpy()[width - 1 :]}


def fracdiff_scipy(series, d, cutoff, width):
    import numpy as np
    from scipy.signal import oaconvolve

    lags = np.arange(1, width)
    weights = np.concatenate([[1], np.cumprod((lags - 1 - d) / lags)])
    return lambda: {"values": oaconvolve(series, weights, mode="valid")}


def adf(series, maxLags):
    from statsmodels.tsa.stattools import adfuller

    warnings.simplefilter("ignore", FutureWarning)
    return lambda: {"result": list(adfuller(series, maxlag=maxLags, autolag="AIC")[:3])}


def sadf(series, lags, minLength):
    import pandas as pd
    from mlfinpy.structural_breaks.sadf import get_sadf

    prices = pd.Series(series)
    options = {"add_const": True, "num_threads": os.cpu_count(), "verbose": False}
    return lambda: get_sadf(prices, "linear", lags, minLength, **options), lambda result: {"values": result.sort_index().to_numpy()}


def entropy(returns, window):
    import polars as pl
    from ml4t.engineer.features.ml.rolling_entropy import rolling_entropy_lz

    logging.disable(logging.WARNING)
    table = pl.DataFrame({"returns": returns})
    run = lambda: table.select(rolling_entropy_lz("returns", window=window, encoding="binary"))
    return run, lambda result: {"values": result.to_series().to_numpy()[window - 1 :]}
