//! Waits until a descriptor can be read or written.
//!
//! This uses `select`, because on macOS `poll` does not support devices and fails at once on `/dev/tty`.

use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Instant;

use rustix::event::{FdSetElement, FdSetIter, Timespec, fd_set_insert, fd_set_num_elements, select};
use rustix::io::Result;

/// What to wait to be able to do.
#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Write,
}

/// Sleeps until a descriptor is ready, a signal arrives (which is an error) or the time comes.
/// Returns which descriptors are ready. One that has hung up counts as ready.
pub fn wait<const N: usize>(descriptors: [BorrowedFd; N], access: Access, until: Option<Instant>) -> Result<[bool; N]> {
    let numbers = descriptors.map(|descriptor| descriptor.as_raw_fd());
    let bound = numbers.into_iter().max().unwrap_or(0) + 1;
    let mut set = vec![FdSetElement::default(); fd_set_num_elements(N, bound)];
    for number in numbers {
        fd_set_insert(&mut set, number);
    }
    let timeout = until.and_then(|until| Timespec::try_from(until.saturating_duration_since(Instant::now())).ok());
    let (read, write) = match access {
        Access::Read => (Some(&mut set[..]), None),
        Access::Write => (None, Some(&mut set[..])),
    };
    // SAFETY: the descriptors are borrowed, so they are open.
    unsafe { select(bound, read, write, None, timeout.as_ref()) }?;
    Ok(numbers.map(|number| FdSetIter::new(&set).any(|ready| ready == number)))
}
