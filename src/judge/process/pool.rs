//! Jobs on every core, with results in an order that does not depend on the cores.

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::{Seat, Supervisor};

/// How many results may wait their turn, in all. It bounds the memory behind one slow job.
const WAITING: usize = 32;

/// Does the `work` for each job, and gives each result to `take` in the order of the jobs.
/// Once `take` breaks, the programs that are still running are killed.
pub fn in_order<Job: Sync, Done: Send>(
    jobs: &[Job],
    work: impl Fn(&Seat, &Job) -> io::Result<Done> + Sync,
    mut take: impl FnMut(Done) -> ControlFlow<()>,
) -> io::Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let workers = cores.min(jobs.len());
    let supervisor = Supervisor::new(workers)?;
    thread::scope(|scope| {
        let mut queues = Vec::new();
        for (first, seat) in supervisor.seats().iter().enumerate() {
            let (done, queue) = mpsc::sync_channel(WAITING / workers);
            let mut share = jobs.iter().skip(first).step_by(workers);
            let work = &work;
            scope.spawn(move || share.all(|job| done.send(work(seat, job)).is_ok()));
            queues.push(queue);
        }
        let result = gather(&queues, &mut take);
        supervisor.close();
        result
    })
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
