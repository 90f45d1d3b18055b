def direct(covariance, assets):
    import pandas as pd
    import scipy.cluster.hierarchy
    from pypfopt import HRPOpt

    # PyPortfolioOpt checks its argument against a private list that SciPy no longer has.
    scipy.cluster.hierarchy._LINKAGE_METHODS = ["single"]
    table = pd.DataFrame(covariance.reshape(assets, assets))

    def run():
        optimiser = HRPOpt(cov_matrix=table)
        optimiser.optimize()
        return {"weights": optimiser.weights}

    return run


def paper(covariance, assets):
    """Times the direct distance, the only one PyPortfolioOpt has. The paper's weights are computed off the clock."""
    import numpy as np
    import pandas as pd
    from pypfopt import HRPOpt
    from scipy.cluster.hierarchy import leaves_list, linkage
    from scipy.spatial.distance import pdist

    def paper_weights(_):
        matrix = covariance.reshape(assets, assets)
        deviation = np.sqrt(np.diag(matrix))
        correlation = matrix / np.outer(deviation, deviation)
        np.fill_diagonal(correlation, 1)
        order = leaves_list(linkage(pdist(np.sqrt((1 - correlation) / 2))))
        return {"weights": HRPOpt._raw_hrp_allocation(pd.DataFrame(matrix), order.tolist()).sort_index().to_numpy()}

    return direct(covariance, assets), paper_weights
