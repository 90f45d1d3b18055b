def numpy(returns, assets):
    import numpy as np

    columns = returns.reshape(assets, -1)
    return lambda: {"covariance": np.cov(columns)}
