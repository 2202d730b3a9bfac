//! The six sets, one for each act.

/// The backdrop, palette and tune.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Set {
    #[default]
    Garden,
    Sea,
    Railway,
    Winter,
    Castle,
    Flies,
}

impl Set {
    /// In the order of the acts.
    pub const ALL: [Self; 6] = [
        Self::Garden,
        Self::Sea,
        Self::Railway,
        Self::Winter,
        Self::Castle,
        Self::Flies,
    ];
}
