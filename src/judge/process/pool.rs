//! Jobs on every core, with results in an order that does not depend on the cores.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use super::worker::Worker;

/// A worker may get this many results ahead of a slow job. The limit keeps memory small.
const WAITING: usize = 4;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does one piece of `work`, and kills whatever it leaves running.
pub fn alone<Done: Send>(work: impl Fn(&Worker) -> io::Result<Done> + Sync) -> io::Result<Done> {
    let mut result = None;
    let take = |done| {
        result = Some(done);
        ControlFlow::Break(())
    };
    in_order(&[()], 1, |worker, ()| work(worker), take)?;
    Ok(result.expect("a job that does not fail has a result"))
}

/// Has the `workers` do the `work` for each job, and gives each result to `take` in the order of
/// the jobs. Once `take` breaks, no job is begun. Those under way are finished, since a
/// program that is killed may leave one of its files half written.
pub fn in_order<Job: Sync, Done: Send>(
    jobs: &[Job],
    workers: usize,
    work: impl Fn(&Worker, &Job) -> io::Result<Done> + Sync,
    take: impl FnMut(Done) -> ControlFlow<()>,
) -> io::Result<()> {
    let workers = workers.min(jobs.len());
    let is_over = &AtomicBool::new(false);
    let result = thread::scope(|scope| {
        let mut queues = Vec::new();
        for number in 0..workers {
            let (done, queue) = mpsc::sync_channel(WAITING);
            let mut share = jobs.iter().skip(number).step_by(workers);
            let work = &work;
            scope.spawn(move || {
                let worker = Worker::new(number);
                share.all(|job| {
                    !is_over.load(Ordering::Relaxed) && done.send(work(&worker, job)).is_ok()
                })
            });
            queues.push(queue);
        }
        let result = gather(&queues, take);
        is_over.store(true, Ordering::Relaxed);
        result
    });
    #[cfg(target_os = "linux")]
    super::strays::kill_all();
    result
}

/// Takes from each worker in turn, until one has no more.
fn gather<Done>(
    queues: &[Receiver<io::Result<Done>>],
    mut take: impl FnMut(Done) -> ControlFlow<()>,
) -> io::Result<()> {
    for done in queues.iter().cycle().map_while(|queue| queue.recv().ok()) {
        if take(done?).is_break() {
            break;
        }
    }
    Ok(())
}
