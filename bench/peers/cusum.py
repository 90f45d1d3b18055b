def finmlkit(prices, threshold):
    import numpy as np
    from finmlkit.sampling.filters import cusum_filter

    thresholds = np.array([threshold])
    return lambda: {"events": cusum_filter(prices, thresholds)}
