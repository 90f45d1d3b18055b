def stack(time, price, size, bar_value, threshold, barrier, windows, horizon, trees):
    """The usual Python study: finmlkit, pandas, skfolio, mlfinpy and scikit-learn, with the glue between them."""
    import numpy as np
    import pandas as pd
    from finmlkit.bar.base import comp_bar_ohlcv
    from finmlkit.bar.logic import _dollar_bar_indexer
    from finmlkit.label.tbm import triple_barrier
    from finmlkit.label.weights import average_uniqueness
    from finmlkit.sampling.filters import cusum_filter
    from mlfinpy.sampling.bootstrapping import seq_bootstrap
    from scipy.stats import norm
    from skfolio.model_selection import CombinatorialPurgedCV
    from sklearn.tree import DecisionTreeClassifier

    def path_sharpes(close, start, end, X, y, side, n_trees):
        clock = np.arange(len(close), dtype=np.int64)
        cv = CombinatorialPurgedCV(n_folds=6, n_test_folds=2, purged_size=8, embargo_size=8)
        random = np.random.RandomState(0)
        sizes = np.zeros((cv.n_test_paths, len(y)))
        for (train, tests), paths in zip(cv.split(X), cv.get_path_ids()):
            weight = average_uniqueness(clock, start[train], end[train])[0]
            covered = (start[train] <= clock[:, None]) & (clock[:, None] <= end[train])
            indicator = np.asfortranarray(covered[covered.any(axis=1)], dtype=np.float64)
            forest = []
            for _ in range(n_trees):
                bag = np.array(seq_bootstrap(indicator, random_state=random))
                tree = DecisionTreeClassifier(max_features="sqrt", min_weight_fraction_leaf=0.05, random_state=random)
                forest.append(tree.fit(X[train][bag], y[train][bag], sample_weight=weight[bag]))
            for test, path in zip(tests, paths):
                p = np.mean([tree.predict_proba(X[test])[:, -1] for tree in forest], axis=0).clip(1e-9, 1 - 1e-9)
                sizes[path, test] = side[test] * np.maximum(0, 2 * norm.cdf((p - 0.5) / np.sqrt(p * (1 - p))) - 1)
        active = (start <= clock[:, None]) & (clock[:, None] < end)
        position = (active @ sizes.T) / np.maximum(1, active.sum(axis=1))[:, None]
        net = position[:-1] * (close[1:] / close[:-1] - 1)[:, None] - 1e-4 * np.abs(np.diff(position, axis=0))
        return net.mean(axis=0) / net.std(axis=0)

    def run(rows=len(price), slow_windows=windows, n_trees=int(trees)):
        closes = np.array(_dollar_bar_indexer(price[:rows], size[:rows], bar_value), dtype=np.int64)
        close = comp_bar_ohlcv(price[:rows], size[:rows], closes)[3].astype(np.float64)
        series = pd.Series(close)
        log = np.log(series)
        score = (log - log.rolling(40).mean()) / log.rolling(40).std()
        features = np.column_stack([log.diff(5), log.diff(20), score, series.pct_change().ewm(span=40).std()])
        events = np.array(cusum_filter(close, np.array([threshold])), dtype=np.int64)
        seconds = np.arange(len(close), dtype=np.int64) * 10**9
        for window in slow_windows:
            sides = np.sign(series.rolling(2).mean() - series.rolling(int(window)).mean()).to_numpy()
            start = events[(events >= 40) & (events + horizon < len(close))]
            outcome = triple_barrier(seconds, close, start, np.ones(len(start)), (barrier, barrier), float(horizon), 0.0, None, 0.0)
            side = sides[start]
            X = np.column_stack([features[start], side])
            path_sharpes(close, start, outcome[1].astype(np.int64), X, side * outcome[2] > 0, side, n_trees)
        return {"bars": len(close), "labels": len(start)}

    run(len(price) // 5, windows[:1], 1)
    return run
