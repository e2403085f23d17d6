"""The search against brute force, and the guarantee against a known truth."""

import random
from itertools import product

import numpy as np
import pytest
from scipy.stats import binom

from heartflow_evals.tables.outline import TierOutline
from heartflow_evals.tuning import search as searching
from heartflow_evals.tuning.guarantee import _binomial_tail, cases_needed, guarantee
from heartflow_evals.tuning.recording import LEFT_OUT, Column, Recording
from heartflow_evals.tuning.search import cross_validate, search
from heartflow_evals.tuning.target import Target


def column(name, confidence, right, cost, offers=None, fumbles=False):
    offers = np.ones(len(right), bool) if offers is None else np.array(offers)
    costs = np.broadcast_to(cost, len(right)).astype(float)
    sure = np.zeros(len(right)) if confidence is None else np.array(confidence, float)
    has_confidence, right = confidence is not None, offers & right
    known = offers, offers, right, right, sure, costs, has_confidence, ~offers & fumbles
    return Column(TierOutline(name), *known)


def recording(*columns, unanswerable=None):
    return Recording(columns, np.array(unanswerable or [False] * len(columns[0].right)))


def walk(recorded, thresholds):
    """Cost, correct, answered and right, by taking each case down the cascade."""
    cost = correct = answered = right = 0
    for case, is_unanswerable in enumerate(recorded.unanswerable):
        is_fumbled = False
        for tier, threshold in zip(recorded.columns, thresholds, strict=True):
            if threshold is None:
                continue
            is_fumbled = tier.fumbles[case]
            cost += tier.cost[case]
            if tier.offers[case] and tier.confidence[case] >= threshold:
                answered, right = answered + 1, right + int(tier.right[case])
                break
        else:
            correct += int(is_unanswerable and not is_fumbled)
    return cost, correct + right, answered, right


@pytest.mark.parametrize("seed", range(60))
def test_the_search_equals_brute_force(seed, monkeypatch):
    monkeypatch.setattr(searching, "_CHUNK", 20)
    dice, cases = random.Random(seed), range(12)
    unanswerable = [seed % 2 and dice.random() < 0.2 for _ in cases]
    tiers = [
        column(
            str(at),
            [dice.choice([-2, -1e-9, 0, 0.5, 0.99989, 1]) for _ in cases] if has_one else None,
            [dice.random() < 0.7 and not unanswerable[case] for case in cases],
            [dice.randint(at, 5 * at) for _ in cases],
            [dice.random() < 0.85 for _ in cases],
            np.array(unanswerable, bool) & (seed % 4 == 1),
        )
        for at, has_one in enumerate(dice.random() < 0.8 for _ in range(dice.randint(1, 3)))
    ]
    recorded = recording(*tiers, unanswerable=list(map(bool, unanswerable)))
    options = ([None, *set(tier.confidence[tier.offers])] for tier in tiers)
    everything = [walk(recorded, each) for each in product(*options)][1:]

    def found(**aims):
        setting, is_exact = search(recorded, Target(**aims))
        assert is_exact
        return walk(recorded, recorded.point(setting).thresholds.values())

    for needed in (5, 9, 12):
        most = min(needed, max(correct for _, correct, _, _ in everything))
        cost, correct, _, _ = found(accuracy=needed / 12)
        assert correct >= most
        assert cost == min(each[0] for each in everything if each[1] >= most)
    for budget in (0, 40, 100):
        cost, correct, _, _ = found(cost=budget / 12)
        assert cost <= budget
        assert correct == max(each[1] for each in everything if each[0] <= budget)
    for aim in (0.7, 0.9):
        precise = [(-a, cost) for cost, _, a, right in everything if a and right / a >= aim]
        cost, _, answered, right = found(precision=aim)
        assert (-answered, cost) == min(precise) if precise else right < aim * answered


def calibrated(dice, cases, name="small", cost=1):
    """It is right as often as it is sure."""
    confidence = dice.random(cases)
    return column(name, confidence, dice.random(cases) < confidence, cost)


def test_the_local_search_comes_near_the_optimum(monkeypatch):
    dice = np.random.default_rng(0)
    tiers = [calibrated(dice, 300, str(cost), cost) for cost in (1, 3, 9)]
    recorded = recording(*tiers, column("large", None, dice.random(300) < 0.95, 40))
    best, is_exact = search(recorded, Target(accuracy=0.85))
    monkeypatch.setattr(searching, "_EXHAUSTIVE", 0)
    near, is_said_exact = search(recorded, Target(accuracy=0.85))
    assert (is_exact, is_said_exact) == (True, False)
    assert recorded.play(near).correct >= 255
    assert recorded.play(near).cost <= 1.02 * recorded.play(best).cost


def test_unseen_cases_expose_thresholds_that_fit_noise():
    dice = np.random.default_rng(0)
    noise = [column(str(n), dice.random(60), dice.random(60) < 0.5, 0) for n in range(4)]
    recorded, target = recording(*noise), Target(cost=0)
    seen = recorded.play(search(recorded, target)[0]).correct
    assert cross_validate(recorded, target).correct < seen - 6


def truth(setting):
    """Accuracy, precision and cost of a calibrated tier before one that is 90% right."""
    small, large = setting
    passed = min(max(small, 0), 1)
    right, cost = (1 - passed**2) / 2, small != LEFT_OUT
    if large == LEFT_OUT:
        return right, right / (1 - passed), cost
    return right + 0.9 * passed, right + 0.9 * passed, cost + 10 * passed


@pytest.mark.parametrize("target", [Target(accuracy=0.8), Target(precision=0.8), Target(cost=6)])
def test_a_guarantee_misses_at_most_as_often_as_it_says(target):
    def misses(setting):
        accuracy, precision, cost = truth(setting)
        is_low = accuracy < (target.accuracy or 0) or precision < (target.precision or 0)
        return is_low or cost > (target.cost or 99)

    given, missed, plain = 0, 0, 0
    for seed in range(500):
        dice = np.random.default_rng(seed)
        large = column("large", None, dice.random(400) < 0.9, 10)
        recorded = recording(calibrated(dice, 400), large)
        if sure := guarantee(recorded, target, 0.95):
            given, missed = given + 1, missed + misses(sure.setting)
        plain += seed < 100 and misses(search(recorded, target)[0])
    assert given > 450
    assert missed <= 25
    assert plain > 20  # Of 100: without the guarantee, a miss is common.


def test_the_number_of_cases_that_it_asks_for_is_enough():
    def drawn(seed, cases):
        right = np.random.default_rng([seed, 1]).permutation(cases) < 0.9 * cases
        return recording(column("model", None, right, 1))

    target = Target(accuracy=0.87)
    assert guarantee(drawn(0, 100), target, 0.95) is None
    needed = cases_needed(drawn(0, 100), target, 0.95)
    assert sum(bool(guarantee(drawn(seed, needed), target, 0.95)) for seed in range(20)) >= 16
    assert sum(bool(guarantee(drawn(seed, needed // 4), target, 0.95)) for seed in range(20)) < 10
    assert cases_needed(drawn(0, 100), Target(accuracy=0.9), 0.95) is None


@pytest.mark.parametrize(("hits", "trials"), [(0, 0), (0, 9), (9, 9), (80, 90), (8100, 10_000)])
def test_the_binomial_tail_is_scipys(hits, trials):
    assert _binomial_tail(hits, trials, 0.8) == pytest.approx(binom.sf(hits - 1, trials, 0.8))
