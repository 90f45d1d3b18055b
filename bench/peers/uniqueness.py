def finmlkit(bars, start, end):
    import numpy as np
    from finmlkit.label.weights import average_uniqueness

    time = np.arange(bars, dtype=np.int64)
    start, end = start.astype(np.int64), end.astype(np.int64)
    return lambda: {"uniqueness": average_uniqueness(time, start, end)[0]}
