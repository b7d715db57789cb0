"""Work that is cancelled, or whose worker dies, can be started again, and harms nobody else."""

import gc
import time
from typing import ClassVar
from weakref import WeakSet

import pytest
import streamlit as st

from c45.progress import no_progress
from c45.ui.streamlit import session
from c45.worker import WorkerDiedError
from tests.ui.driving import StreamlitApp

PETS = b"Fur,Pet\nyes,cat\nno,fish\n"


@pytest.fixture
def workers(monkeypatch):
    """All slow work goes to these. Each meets the next of `fates`, or else succeeds."""

    class Worker:
        fates: ClassVar = []
        started = 0
        alive: ClassVar = WeakSet()

        def __init__(self, work):
            self.work = work
            self.fate = Worker.fates.pop(0) if Worker.fates else "succeeds"
            self.fraction = 0.5
            self.began = time.monotonic()
            self.is_given_up = False
            Worker.started += 1
            Worker.alive.add(self)

        def wait(self):
            if self.fate == "is slow":
                st.stop()  # as a click on Cancel ends the run
            return True

        def cancel(self):
            self.is_given_up = True

        def result(self):
            if self.fate == "dies":
                raise WorkerDiedError
            return self.work(no_progress)

    def too_slow(deadline, fraction):
        raise TimeoutError

    monkeypatch.setattr(session, "Job", Worker)
    monkeypatch.setattr(session, "_stop_at", too_slow)
    return Worker


def test_cancel_starts_no_new_worker(workers):
    app = StreamlitApp("predict", table="iris", confidence="0.11", **{"predict.fold_seed": "11"})
    workers.fates, workers.started = ["is slow"], 0
    app.go_to("evaluate").press("Cancel").run()
    assert "Cross-validating was cancelled." in app.said("status")
    assert workers.started == 1
    app.press("Start again")
    assert workers.started == 2
    assert "confusion matrix" in app.text


def test_a_finished_job_and_its_table_are_let_go(workers, monkeypatch):
    monkeypatch.setattr("c45.state.visit.LARGE_FILE", 1)
    app = StreamlitApp().give("pets.csv", PETS).run()
    gc.collect()
    assert app.visit.title == "pets.csv"
    assert workers.started
    assert not workers.alive


def test_a_banner_keeps_its_place_after_slow_reading(workers, monkeypatch):
    """If it moved, the old one would stay beside it for as long as the tree grows."""

    def places(app):
        top = app.test.main.children[0]
        return [place for place, part in top.children.items() if getattr(part, "info", None)]

    monkeypatch.setattr("c45.state.visit.LARGE_FILE", 1)
    app = StreamlitApp().give("pets.csv", b"Fur,Pet\nyes,cat\nYes,cat\nno,fish\n")
    after_reading = places(app)
    assert len(after_reading) == 1
    assert places(app.run()) == after_reading


def test_a_death_while_reading_keeps_the_page_and_the_file(workers, monkeypatch):
    monkeypatch.setattr("c45.state.visit.LARGE_FILE", 1)
    app = StreamlitApp()
    workers.fates = ["dies"]
    assert "Reading the table failed" in app.give("pets.csv", PETS).said("error")[0]
    assert "How mixed" in app.text
    assert "with Pet as its class" in app.press("Try again").text


def test_a_death_while_cross_validating_is_not_kept_for_other_visitors(workers):
    query = {"table": "iris", "confidence": "0.12"}
    app = StreamlitApp("predict", **query)
    workers.fates = ["dies"]
    assert "Cross-validating failed" in app.go_to("evaluate").said("status")[-1]
    assert "confusion matrix" in StreamlitApp(**query).go_to("evaluate").text
    assert "confusion matrix" in app.press("Start again").text


def test_homework_can_be_made_after_a_death(workers):
    app = StreamlitApp().go_to("handouts", "homework")
    app.type("Variants", 1)
    workers.fates = ["dies"]
    assert "Making the homework failed" in app.press("Make C4.5 homework").said("status")[-1]
    assert "variant 1 ask" in app.press("Make C4.5 homework").text
    assert app.visit.messages == []
