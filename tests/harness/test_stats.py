import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats as scipy_stats

from heartflow_evals.tables import stats

COUNTS = st.integers(0, 20) | st.integers(0, 30_000)


@given(COUNTS, COUNTS)
def test_wilson_and_mcnemar_match_scipy(hits, misses):
    if hits + misses == 0:
        assert stats.mcnemar(0, 0) == 1
        return
    reference = scipy_stats.binomtest(hits, hits + misses)
    interval = reference.proportion_ci(method="wilson")
    assert stats.wilson(hits, hits + misses) == pytest.approx(tuple(interval), abs=1e-12)
    assert stats.mcnemar(hits, misses) == pytest.approx(reference.pvalue, rel=1e-8, abs=1e-300)


@given(st.lists(st.floats(0, 100), min_size=1), st.sampled_from([0.5, 0.95]))
def test_percentile_matches_scipy(values, share):
    expected = scipy_stats.scoreatpercentile(values, share * 100)
    assert stats.percentile(values, share) == pytest.approx(expected)


@pytest.mark.parametrize(("pairs", "gain", "loss"), [(30, 0.2, 0.05), (200, 0.1, 0.15)])
def test_the_paired_interval_covers_the_true_difference_95_times_in_100(pairs, gain, loss):
    draws = numpy.random.default_rng(0).multinomial(pairs, [gain, loss, 1 - gain - loss], 4000)
    intervals = [stats.paired_interval(fixed, broken, pairs) for fixed, broken, _ in draws]
    covered = numpy.mean([low <= gain - loss <= high for low, high in intervals])
    assert 0.94 <= covered <= 0.975
