def mlfinpy(start, end):
    import numpy as np
    from mlfinpy.sampling.bootstrapping import seq_bootstrap

    bars = np.arange(end.max() + 1)[:, None]
    # Column-major, which is the order in which its inner loop reads the matrix.
    indicator = np.asfortranarray((start <= bars) & (bars <= end), dtype=np.float64)
    seq_bootstrap(indicator, sample_length=2)
    return lambda: {"drawn": np.array(seq_bootstrap(indicator, random_state=np.random.RandomState(0)))}
