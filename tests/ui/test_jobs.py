"""Background jobs, on the desktop's real threads."""

import threading

import pytest

from app.ui.desktop.threads import ThreadJobs
from app.ui.jobs import Job
from geometry.pacing import checkpoint


def deliver(jobs):
    jobs.wait()
    for report in jobs.reports():
        report()


def test_progress_and_the_result_come_back_in_order_on_the_thread_that_asks():
    heard, woken = [], threading.Event()

    def work(progress):
        progress(1, 2)
        return threading.current_thread()

    def hear(*news):
        heard.append((*news, threading.current_thread()))

    jobs, here = ThreadJobs(woken.set), threading.current_thread()
    jobs.start(Job(work, hear, hear))
    jobs.wait()
    assert woken.is_set() and heard == []
    deliver(jobs)
    progress, (worker, receiver) = heard
    assert progress == (1, 2, here)
    assert receiver is here and worker is not here


def test_a_cancelled_job_stops_at_a_checkpoint_and_is_not_heard_from():
    heard, started, cancelled = [], threading.Event(), threading.Event()

    def work(progress):
        progress(1, 2)
        started.set()
        cancelled.wait(60)
        checkpoint()
        heard.append("went on")

    jobs, job = ThreadJobs(lambda: None), Job(work, heard.append, lambda *news: heard.append(news))
    jobs.start(job)
    assert started.wait(60)
    job.cancel()
    cancelled.set()
    deliver(jobs)
    assert heard == []


def test_an_error_is_raised_on_the_thread_that_asks():
    jobs, job = ThreadJobs(lambda: None), Job(lambda progress: 1 / 0, print)
    jobs.start(job)
    with pytest.raises(ZeroDivisionError):
        deliver(jobs)
    assert not job.active


def test_a_window_that_waits_for_a_paused_job_is_not_stuck():
    jobs, finished = ThreadJobs(lambda: None), threading.Event()
    with jobs.paused():
        jobs.start(Job(lambda progress: finished.set(), print))
        assert finished.wait(60)


def test_a_job_that_is_waited_for_reports_at_once_and_alone():
    heard, jobs = [], ThreadJobs(lambda: None)
    jobs.start(Job(lambda progress: "earlier", heard.append))
    jobs.wait()
    with jobs.paused():
        jobs.start(Job(lambda progress: "awaited", heard.append), patience=60)
    assert heard == ["awaited"]
    deliver(jobs)
    assert heard == ["awaited", "earlier"]
