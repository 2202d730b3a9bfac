//! The error that refused input gets.

use std::borrow::Cow;

/// An argument was refused, and nothing was changed. The message says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} must be {}", .0.argument, .0.allowed)]
pub struct Error(Box<Refusal>);

/// Boxed, so that a `Result` is passed in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    argument: &'static str,
    allowed: Cow<'static, str>,
}

impl Error {
    #[cold]
    pub(crate) fn new(argument: &'static str, allowed: impl Into<Cow<'static, str>>) -> Self {
        let allowed = allowed.into();
        Self(Box::new(Refusal { argument, allowed }))
    }

    /// The name of the argument or option that was refused.
    pub fn argument(&self) -> &str {
        self.0.argument
    }
}

/// Refuses `argument` unless `holds`.
pub(crate) fn require(
    holds: bool,
    argument: &'static str,
    allowed: &'static str,
) -> Result<(), Error> {
    if holds {
        Ok(())
    } else {
        Err(Error::new(argument, allowed))
    }
}
