import numpy as np
import pytest
from simulated_gpu import Tensor


def only(*chips):
    return pytest.mark.parametrize("chip", chips, indirect=True)


def tensor(values, type=None):

    return np.array(values, type, order="C").view(Tensor)


def zeros(shape, type=np.float32):
    return tensor(np.zeros(shape, type))


def whole(shape, type, seed=0, most=3):
    """Small integers, whose sums of products are exact in any order."""
    return tensor(np.random.default_rng(seed).integers(-most, most + 1, shape).astype(np.float32), type)


def normal(shape, type=np.float32, seed=0):
    return tensor(np.random.default_rng(seed).standard_normal(shape), type)


def wide(array):
    return np.asarray(array).astype(np.float64)
