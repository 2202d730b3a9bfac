//! Why a room cannot be played.

/// The cause, in words for the room's maker.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

impl Error {
    /// Says which of a map's objects it is about.
    pub(crate) fn about(self, class: &str, id: u32) -> Self {
        Self(format!("the {class} with id {id}: {self}"))
    }
}

impl From<footlight::Error> for Error {
    fn from(error: footlight::Error) -> Self {
        Self(error.to_string())
    }
}
