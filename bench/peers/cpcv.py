def skfolio(labels, length, embargo):
    import numpy as np
    from skfolio.model_selection import CombinatorialPurgedCV

    rows = np.zeros((int(labels), 1))
    cv = CombinatorialPurgedCV(n_folds=10, n_test_folds=2, purged_size=int(length), embargo_size=int(embargo))

    def summarise(splits):
        return {
            "train": [total for train, _ in splits for total in (len(train), train.sum())],
            "test": [sum(block.sum() for block in blocks) for _, blocks in splits],
        }

    return lambda: list(cv.split(rows)), summarise
