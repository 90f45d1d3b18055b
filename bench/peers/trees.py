import numpy as np

FEATURES = 30


def _matrix(columns):
    return np.ascontiguousarray(columns.reshape(FEATURES, -1).T)


def _fitting(model, columns, y, held_out):
    X, test = _matrix(columns), _matrix(held_out)
    return lambda: model.fit(X, y), lambda fitted: {"probability": fitted.predict_proba(test)[:, 1]}


def _sklearn_forest():
    from sklearn.ensemble import RandomForestClassifier

    return RandomForestClassifier(20, criterion="entropy", max_features=5, min_samples_leaf=50, n_jobs=-1, random_state=0)


def _lightgbm(**options):
    from lightgbm import LGBMClassifier

    return LGBMClassifier(n_jobs=-1, verbose=-1, **options)


def sklearn_forest(columns, y, held_out):
    return _fitting(_sklearn_forest(), columns, y, held_out)


def sklearn_predict(columns, y, held_out):
    X = _matrix(columns)
    model = _sklearn_forest().fit(X, y)
    return lambda: {"probability": model.predict_proba(X)[:, 1]}


def lightgbm_forest(columns, y, held_out):
    # 63.2% is the share of distinct rows in a bootstrap sample, and 4,096 leaves are more than these trees reach.
    model = _lightgbm(
        boosting_type="rf",
        n_estimators=20,
        num_leaves=4096,
        min_child_samples=50,
        subsample=0.632,
        subsample_freq=1,
        feature_fraction_bynode=5 / FEATURES,
    )
    return _fitting(model, columns, y, held_out)


def lightgbm_boosting(columns, y, held_out):
    return _fitting(_lightgbm(n_estimators=100, num_leaves=31), columns, y, held_out)
