def finmlkit(price, size, threshold):
    import numpy as np
    from finmlkit.bar.base import comp_bar_ohlcv
    from finmlkit.bar.logic import _dollar_bar_indexer

    def run():
        closes = np.array(_dollar_bar_indexer(price, size, threshold), dtype=np.int64)
        _, high, low, close, volume, vwap, *_ = comp_bar_ohlcv(price, size, closes)
        return {"high": high, "low": low, "close": close, "volume": volume, "vwap": vwap}

    return run


def ml4t(time, price, size, side, threshold):
    import polars as pl
    from ml4t.engineer.bars.imbalance import FixedTickImbalanceBarSampler

    ticks = pl.DataFrame({"timestamp": time.astype("datetime64[ms]"), "price": price, "volume": size, "side": side})
    sampler = FixedTickImbalanceBarSampler(threshold)
    columns = ["close", "volume", "tick_count", "buy_volume"]
    return lambda: sampler.sample(ticks), lambda bars: {name: bars[name].to_numpy() for name in columns}
