//! Channels, their profiles, and the table of what each pair of them does.

use std::sync::Arc;

use crate::bytes::{Reader, Writer};
use crate::error::{Error, require};

/// What a channel does on meeting another. A pair gets the weaker of its two responses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Response {
    /// Nothing happens.
    Ignore,
    /// They pass through each other, with events.
    Overlap,
    /// A dynamic body is stopped, with events.
    Block,
}

/// A channel's place in the table.
pub(super) type Channel = u8;
/// A bit for each channel.
pub(super) type ChannelSet = u32;

pub(super) const POINTER: Channel = 1;
const MAX_CHANNELS: usize = ChannelSet::BITS as usize;

#[derive(Clone)]
struct Profile {
    name: String,
    /// Toward each channel, those not yet declared included.
    responses: [Response; MAX_CHANNELS],
}

#[derive(Clone)]
pub(super) struct Channels {
    profiles: Arc<Vec<Profile>>,
    meets: [ChannelSet; MAX_CHANNELS],
    blocks: [ChannelSet; MAX_CHANNELS],
}

impl Channels {
    pub fn built_in() -> Self {
        let mut profiles = Vec::from(["default", "pointer", "terrain"].map(Profile::blocking));
        profiles[2].responses[usize::from(POINTER)] = Response::Ignore;
        Self::tabulate(profiles)
    }

    /// These channels, with `declared` added or replaced.
    pub fn with(&self, declared: &[(&str, &[(&str, Response)])]) -> Result<Self, Error> {
        let mut profiles = Vec::clone(&self.profiles);
        for &(name, _) in declared {
            let named = !name.is_empty() && name != "*";
            require(named, "a channel's name", "neither empty nor \"*\"")?;
            if !profiles.iter().any(|profile| profile.name == name) {
                let allowed = "at most 32, with default, pointer and terrain";
                require(profiles.len() < MAX_CHANNELS, "channels", allowed)?;
                profiles.push(Profile::blocking(name));
            }
        }
        for &(name, entries) in declared {
            let fallback = entries.iter().rfind(|entry| entry.0 == "*");
            let mut responses = [fallback.map_or(Response::Block, |entry| entry.1); MAX_CHANNELS];
            for &(other, response) in entries.iter().filter(|entry| entry.0 != "*") {
                responses[find(&profiles, "a channel in a profile", other)?] = response;
            }
            let channel = find(&profiles, "channel", name)?;
            profiles[channel].responses = responses;
        }
        Ok(Self::tabulate(profiles))
    }

    fn tabulate(profiles: Vec<Profile>) -> Self {
        let (mut meets, mut blocks) = ([0; MAX_CHANNELS], [0; MAX_CHANNELS]);
        for (a, first) in profiles.iter().enumerate() {
            for (b, second) in profiles.iter().enumerate() {
                let response = first.responses[b].min(second.responses[a]);
                meets[a] |= ChannelSet::from(response != Response::Ignore) << b;
                blocks[a] |= ChannelSet::from(response == Response::Block) << b;
            }
        }
        Self {
            profiles: Arc::new(profiles),
            meets,
            blocks,
        }
    }

    pub fn named(&self, name: &str) -> Result<Channel, Error> {
        Ok(find(&self.profiles, "channel", name)? as Channel)
    }

    pub fn name(&self, channel: Channel) -> &str {
        &self.profiles[usize::from(channel)].name
    }

    /// The channels with which `channel` overlaps or blocks.
    #[inline]
    pub fn met_by(&self, channel: Channel) -> ChannelSet {
        self.meets[usize::from(channel) % MAX_CHANNELS]
    }

    #[inline]
    pub fn blocked_by(&self, channel: Channel) -> ChannelSet {
        self.blocks[usize::from(channel) % MAX_CHANNELS]
    }

    /// The first channel that is blocked by the same ones as `channel`.
    pub fn kin(&self, channel: Channel) -> Channel {
        let is_kin = |&other: &Channel| self.blocked_by(other) == self.blocked_by(channel);
        (0..channel).find(is_kin).unwrap_or(channel)
    }

    /// Whether any two of these channels, or one with itself, respond with at least `response`.
    pub fn any_pair(&self, channels: ChannelSet, response: Response) -> bool {
        let table = if response == Response::Block {
            &self.blocks
        } else {
            &self.meets
        };
        (0..MAX_CHANNELS).any(|i| (channels >> i) & 1 == 1 && table[i] & channels != 0)
    }

    #[inline]
    pub fn block(&self, a: Channel, b: Channel) -> bool {
        (self.blocked_by(a) >> b) & 1 == 1
    }

    pub fn last(&self) -> Channel {
        self.profiles.len() as Channel - 1
    }

    pub fn write(&self, to: &mut Writer) {
        to.number(self.last().into());
        for profile in self.profiles.iter() {
            to.text(&profile.name);
            to.numbers(&profile.responses.map(|response| response as i64));
        }
    }

    pub fn read(from: &mut Reader<'_>) -> Self {
        let mut profiles = Vec::new();
        for _ in 0..=from.natural(MAX_CHANNELS as u32 - 1) {
            let mut profile = Profile::blocking(from.text());
            for response in &mut profile.responses {
                *response = [Response::Ignore, Response::Overlap, Response::Block]
                    [from.natural(2) as usize];
            }
            profiles.push(profile);
        }
        Self::tabulate(profiles)
    }

    /// The whole table, as numbers.
    pub fn table(&self) -> impl Iterator<Item = u64> {
        self.meets.iter().chain(&self.blocks).map(|&set| set.into())
    }
}

impl Profile {
    fn blocking(name: &str) -> Self {
        Self {
            name: name.into(),
            responses: [Response::Block; MAX_CHANNELS],
        }
    }
}

fn find(profiles: &[Profile], argument: &'static str, name: &str) -> Result<usize, Error> {
    let found = profiles.iter().position(|profile| profile.name == name);
    found.ok_or_else(|| {
        let mut allowed = String::from("one of ");
        for profile in profiles {
            allowed = allowed + &profile.name + ", ";
        }
        Error::new(argument, allowed + "not \"" + name + "\"")
    })
}
