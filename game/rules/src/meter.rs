//! Long work in short slices. The work is an `async fn` that tells a [`Meter`] what it has done,
//! and a [`Job`] runs it until the slice is spent. No clock is read, so results never vary.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Counts work. The unit is about one tick of the rules.
#[derive(Default)]
pub struct Meter {
    spent: Cell<u64>,
    allowed: Cell<u64>,
}

impl Meter {
    /// Counts work that was done, and pauses if the slice is over.
    pub async fn spend(&self, work: u64) {
        self.spent.set(self.spent.get() + work);
        poll_fn(|_| match self.spent < self.allowed {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    fn run<T>(&self, task: Pin<&mut (impl Future<Output = T> + ?Sized)>, work: u64) -> Poll<T> {
        self.allowed.set(self.spent().saturating_add(work));
        task.poll(&mut Context::from_waker(Waker::noop()))
    }
}

/// Does metered work with no pause.
pub fn at_once<T>(task: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    let mut task = pin!(task(&meter));
    loop {
        if let Poll::Ready(result) = meter.run(task.as_mut(), u64::MAX) {
            return result;
        }
    }
}

/// Work that can be done a slice at a time, and dropped at any point.
pub struct Job<T> {
    meter: Rc<Meter>,
    task: Pin<Box<dyn Future<Output = T>>>,
    result: Option<T>,
}

impl<T> Job<T> {
    pub(crate) fn new(task: impl AsyncFnOnce(&Meter) -> T + 'static) -> Self {
        let meter = Rc::<Meter>::default();
        let shared = meter.clone();
        Self {
            meter,
            task: Box::pin(async move { task(&shared).await }),
            result: None,
        }
    }

    /// Works for about as long as `work` ticks of the rules take, and gives the result once
    /// there is one.
    pub fn advance(&mut self, work: u64) -> Option<&T> {
        if self.result.is_none()
            && let Poll::Ready(result) = self.meter.run(self.task.as_mut(), work)
        {
            self.result = Some(result);
        }
        self.result.as_ref()
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    /// The work done so far.
    pub fn spent(&self) -> u64 {
        self.meter.spent()
    }

    /// Does all that is left.
    pub fn finish(mut self) -> T {
        loop {
            self.advance(u64::MAX);
            if let Some(result) = self.result.take() {
                return result;
            }
        }
    }
}
