import numpy as np


def sklearn_logistic(columns, y):
    from sklearn.linear_model import LogisticRegression

    X = np.ascontiguousarray(columns.reshape(-1, len(y)).T)
    # The default tolerance stops well short of the optimum that afml reaches.
    model = LogisticRegression(tol=1e-8, max_iter=10_000)
    return lambda: model.fit(X, y), lambda fitted: {"probability": fitted.predict_proba(X)[:, 1]}
