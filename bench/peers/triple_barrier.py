def finmlkit(time, close, events, target, horizon):
    import numpy as np
    from finmlkit.label.tbm import triple_barrier

    nanoseconds = time.astype(np.int64) * 1_000_000
    starts = events.astype(np.int64)
    # Its barriers are log returns, so these multipliers put them at our simple returns.
    targets = np.ones(len(starts))
    multipliers = (-float(np.log1p(-target)), float(np.log1p(target)))

    def run():
        return triple_barrier(nanoseconds, close, starts, targets, multipliers, float(horizon), 0.0, None, 0.0)

    return run, lambda result: {"label": result[0], "end": result[1], "return": np.expm1(result[2])}
