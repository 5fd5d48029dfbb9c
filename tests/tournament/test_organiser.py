"""Saving, Undo and two windows."""

import json
import os
import random
from contextlib import suppress
from dataclasses import replace

import pytest
from screens.nights import night, played, result, under_way
from screens.tournament import KNOCKOUT, MIXER, SWISS

from schmear.storage.store import Store
from schmear.tournament import collection, draw, round_progress
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import Refused, SecondChance
from schmear.tournament.night import changes, reseating
from schmear.tournament.night.organiser import Organiser

STARTS = [
    under_way(night(SWISS, 9, 3)),
    under_way(night(MIXER, 17, 3)),
    under_way(night(KNOCKOUT, 8, second_chance=SecondChance.DOUBLE)),
]


def opened(store, key):
    return Organiser(documents_in(store), collection.load(store, key))


def score(organiser, number, *scores):
    tournament = organiser.document
    organiser.enter(
        f"table {number}",
        round_progress.with_result(tournament, tournament.table_at(0, number), result(*scores)),
    )


@pytest.fixture
def two_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    stores = [Store(tmp_path), Store(tmp_path)]

    def both_open(start):
        documents_in(stores[0]).put(start.id, start)
        stores[0].flush()
        return stores, [opened(store, start.id) for store in stores]

    yield both_open
    for store in stores:
        store.close()


@pytest.mark.parametrize("start", STARTS)
def test_every_entry_can_be_undone_and_done_again_after_the_window_was_closed(open_store, start):
    documents_in(open_store()).put(start.id, start)
    dice, states = random.Random(1), [start]
    for step in range(9):
        organiser, now = opened(open_store(), start.id), states[-1]
        with suppress(Refused):
            choices = (
                played(now, 1),
                changes.left(now, step % 8),
                changes.described(now, 0, f"N{step}", "S", None),
            )
            organiser.enter(f"entry {step}", dice.choice(choices))
        states += [organiser.document] * (
            organiser.document is not now and len(organiser.document.undo) == len(states)
        )
    for way, wanted in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in wanted:
            organiser = opened(open_store(), start.id)
            assert getattr(organiser, way)() and replace(organiser.document, updated=state.updated) == state
    assert len(states) > 6 and not organiser.redo()


def test_a_damaged_step_costs_the_history_and_not_the_night(open_store):
    store, start = open_store(), STARTS[0]
    score(Organiser(documents_in(store), start), 0, 15, 3)
    store.flush()
    path = documents_in(store).path_of(start.id)
    document = json.loads(path.read_text(encoding="utf-8"))
    document["undo"][0]["lists"]["tables"][0] = 99
    path.write_text(json.dumps(document))
    organiser = opened(open_store(), start.id)
    assert organiser.undo() is None and len(round_progress.played(organiser.document)) == 1


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("racing", [False, True])
def test_two_windows_keep_each_others_results_in_one_file(two_windows, monkeypatch, start, racing):
    stores, organisers = two_windows(start)
    for organiser in organisers * racing:
        monkeypatch.setattr(organiser, "catch_up", lambda: False)  # as if the other's write were on its way
    for number in range(4):
        score(organisers[number % 2], number, 15, number)
        stores[number % 2].flush()
    (stored,) = collection.collection(stores[0]).under_way
    assert [table.result.scores for table in round_progress.played(stored)] == [
        (15, number) for number in range(4)
    ]
    assert not stores[0].take_notices() + stores[1].take_notices()
    if not racing:
        assert organisers[0].undo() == "table 3" and len(round_progress.played(organisers[0].document)) == 3


@pytest.mark.parametrize(
    "change",
    [
        lambda one: round_progress.with_result(one, one.table_at(0, 0), result(2, 15)),
        lambda one: reseating.swapped(one, 0, one.table_at(0, 0).entrants[0], one.table_at(0, 1).entrants[0]),
        changes.undrawn,
    ],
)
@pytest.mark.parametrize("start", STARTS)
def test_an_entry_that_would_overrule_the_other_window_unseen_is_refused(two_windows, start, change):
    stores, (first, second) = two_windows(start)
    score(first, 0, 15, 3)
    stores[0].flush()
    with pytest.raises(Refused, match="Another window"):
        second.enter("a change", change(second.document))
    assert second.document == first.document


def test_a_name_typed_while_the_other_window_draws_is_not_put_in_somebody_elses_seat(two_windows):
    stores, (first, second) = two_windows(night(SWISS, 6, 3))
    first.enter("the draw", draw.with_next_round(first.document))
    stores[0].flush()
    with pytest.raises(Refused):
        second.enter("renaming", changes.described(second.document, 0, "New", "", None))
