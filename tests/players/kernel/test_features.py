"""Features are declared once, by name, and nothing outside their ranges reaches the weights."""

import pytest

from schmear.core.rules import Rules
from schmear.players.kernel import features
from schmear.players.kernel.api import Odds, Ruleset, Stakes
from schmear.players.kernel.encoding import facts_of
from schmear.players.kernel.layout import Feature, Rows, fingerprint
from schmear.players.learned.odds import simulation_of


def test_each_mix_of_values_has_a_row_of_its_own():
    shared = Rows()
    shared(seats=5)
    rows = Rows(shared)
    first, second = rows(trick=3, role=2), rows(lead=2)
    found = [first.row(trick, role) for trick in range(3) for role in range(2)]
    assert [*found, second.row(0), second.row(1)] == list(range(5, rows.count))


def test_no_two_features_of_a_network_share_a_row():
    every = [one for one in vars(features).values() if isinstance(one, Feature)]
    for rows in (part for head in features.NETWORKS for part in (head.state, head.option)):
        spans = (
            range(one.first_row, one.first_row + one.row_count) for one in every if one.rows in rows.lineage
        )
        assert sorted(row for span in spans for row in span) == list(range(rows.count))


@pytest.mark.parametrize("blind", [-1, 7])
def test_a_rule_outside_its_range_is_refused(blind):
    with pytest.raises(IndexError, match=f"cards is {blind}"):
        features.BLIND_SIZE.row(blind)


def test_the_kernel_names_a_feature_that_leaves_its_range():
    facts = facts_of(Rules())
    facts.kind = [99] * len(facts.kind)
    stakes = Stakes(Odds(Ruleset(facts), {}), (0, 0), 0, 0, False)
    with pytest.raises(IndexError, match=r"The feature [A-Z_]+ was given a value outside its range"):
        simulation_of(Rules(), stakes, 0).tally(1)


def test_the_fingerprint_changes_with_any_name_or_range():
    layouts = [
        {"LEAD": Rows()(steps=3)},
        {"POT": Rows()(steps=3)},
        {"LEAD": Rows()(steps=4)},
        {"LEAD": Rows()(points=3)},
    ]
    assert len(set(map(fingerprint, layouts))) == len(layouts)
