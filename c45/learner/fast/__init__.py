"""The same trees as the plain code gives, sooner. Nothing here is needed to understand C4.5.

Most nodes of a large tree are tiny, and NumPy's cost is per call far more than per number. So a
whole level of nodes is searched in each call. Property tests hold the result to the plain search.
"""
