//! What is behind each room: eight designs for each of the six sets, in the order of play.

use footlight_rules::Set;

use super::Hour;
use super::cloths::*;
use super::flat::Piece::{self, Cloth, Hung, Landmark, Row};
use super::flat::Ridge::*;
use super::sky::*;
use super::weather::*;
use crate::art::colour::rgb;
use crate::art::motifs::*;

pub(super) struct Design {
    pub hour: Hour,
    pub washes: &'static [Wash],
    pub weather: Weather,
    /// From far to near.
    pub flats: [&'static [Piece]; 3],
}

/// `colours` are in the order of `Hour`'s fields.
const fn design(
    colours: [u32; 5],
    washes: &'static [Wash],
    weather: Weather,
    flats: [&'static [Piece]; 3],
) -> Design {
    let hour = Hour {
        zenith: rgb(colours[0]),
        sky: rgb(colours[1]),
        horizon: rgb(colours[2]),
        shade: rgb(colours[3]),
        accent: rgb(colours[4]),
    };
    Design {
        hour,
        washes,
        weather,
        flats,
    }
}

impl Design {
    /// `index` is the room's place in its act.
    pub fn of(set: Set, index: usize) -> &'static Design {
        let designs = match set {
            Set::Garden => &GARDEN,
            Set::Sea => &SEA,
            Set::Railway => &RAILWAY,
            Set::Winter => &WINTER,
            Set::Castle => &CASTLE,
            Set::Flies => &FLIES,
        };
        &designs[index % designs.len()]
    }
}

#[rustfmt::skip]
static GARDEN: [Design; 8] = [
    // An orchard at dawn.
    design([0x3A3462, 0x9A6488, 0xF5B79A, 0x1F2A33, 0xFFC4D4], &[low_sun, streaks], PETALS, [
        &[Landmark(windmill, 1.8), Row(Hills, &[poplar, poplar, oak], 110.0)],
        &[Row(Hills, &[blossom, house, blossom, poplar], 120.0)],
        &[Row(Hedge, &[hollyhocks, reeds], 170.0), Cloth(leaves)]]),
    // The lily pond by moonlight.
    design([0x131C38, 0x2F4E6C, 0x86B0A8, 0x0D2026, 0xCFE8D8], &[stars, moon], FIREFLIES, [
        &[Landmark(gazebo, 1.7), Row(Hills, &[poplar, oak, poplar], 80.0)],
        &[Row(Level, &[willow, footbridge, willow, reeds], 210.0)],
        &[Row(Hills, &[reeds], 110.0), Cloth(willow_fronds)]]),
    // The glasshouse in the morning.
    design([0x27555E, 0x5E9484, 0xE8CE96, 0x12302A, 0xF4F0C0], &[cumulus, sun], MOTES, [
        &[Landmark(glasshouse, 2.0), Row(Level, &[palm, oak, poplar], 110.0), Hung(&[birds], 520.0)],
        &[Row(Hedge, &[topiary], 105.0)],
        &[Row(Hills, &[fern, hollyhocks], 160.0), Cloth(leaves)]]),
    // Wisteria at dusk.
    design([0x241B48, 0x62468A, 0xDE9AB4, 0x181830, 0xD8B0FF], &[stars, crescent, streaks], PETALS, [
        &[Landmark(manor, 1.9), Row(Level, &[poplar], 62.0)],
        &[Row(Hedge, &[topiary, fountain, topiary], 140.0)],
        &[Row(Hedge, &[hollyhocks], 230.0), Cloth(wisteria)]]),
    // A shower.
    design([0x263A46, 0x547876, 0xB8D0AC, 0x122728, 0xE8F0D0], &[rainbow, overcast], RAIN, [
        &[Landmark(church, 1.6), Row(Hills, &[oak, poplar], 100.0)],
        &[Row(Hills, &[willow, house, oak], 190.0)],
        &[Row(Hills, &[reeds, fern], 130.0)]]),
    // Sunflowers, late in the afternoon.
    design([0x34484C, 0x84844C, 0xF2BC68, 0x22281A, 0xFFD060], &[cumulus, low_sun], MOTES, [
        &[Landmark(windmill, 2.0), Row(Hills, &[poplar, poplar, house], 90.0), Hung(&[birds], 430.0)],
        &[Row(Hills, &[sunflower], 38.0)],
        &[Row(Hills, &[sunflower, reeds], 90.0), Cloth(leaves)]]),
    // Deep in the wood.
    design([0x0C1F24, 0x1F5244, 0x7CB074, 0x081816, 0xD8E890], &[shafts], FIREFLIES, [
        &[Landmark(willow, 2.5), Row(Hills, &[pine, oak], 64.0)],
        &[Row(Hills, &[toadstools, fern, bare_tree], 130.0)],
        &[Row(Hills, &[fern, toadstools], 150.0), Cloth(bare_boughs), Cloth(leaves)]]),
    // The fête.
    design([0x2A1B46, 0x86406A, 0xF2966A, 0x1C1628, 0xFFB0A0], &[stars, fireworks], CLEAR, [
        &[Landmark(big_wheel, 2.1), Row(Hills, &[oak, poplar], 120.0)],
        &[Row(Level, &[tent, blossom, tent, gazebo], 135.0), Cloth(festoons)],
        &[Row(Hedge, &[topiary], 240.0)]]),
];

#[rustfmt::skip]
static SEA: [Design; 8] = [
    // The harbour in the morning.
    design([0x1B485C, 0x4A8E96, 0xE6D6A6, 0x0C2E3C, 0xF4F4E0], &[cumulus, sun], CLEAR, [
        &[Landmark(lighthouse, 1.9), Row(Hills, &[house, house, tower, house], 40.0), Hung(&[birds], 380.0)],
        &[Row(Waves, &[sloop, ship, sloop], 250.0)],
        &[Row(Waves, &[], 0.0), Cloth(nets)]]),
    // A ship at sunset.
    design([0x2A2A56, 0x9E586E, 0xFFB070, 0x102840, 0xFFC8A0], &[low_sun, streaks], CLEAR, [
        &[Landmark(ship, 2.1), Row(Waves, &[sloop], 400.0), Hung(&[birds], 600.0)],
        &[Row(Waves, &[], 0.0)],
        &[Row(Waves, &[], 0.0), Cloth(billows)]]),
    // The lagoon.
    design([0x124A56, 0x369488, 0xC4E4AE, 0x0A3034, 0xF0F8D0], &[cumulus, streaks], MOTES, [
        &[Landmark(sea_arch, 2.1), Row(Waves, &[sloop], 330.0)],
        &[Row(Hills, &[palm, palm, dome, palm], 130.0)],
        &[Row(Waves, &[], 0.0), Cloth(palm_fronds)]]),
    // The light at night.
    design([0x0A182E, 0x19425A, 0x5CA4A4, 0x061A28, 0xBFE8E0], &[milky_way, stars, crescent], CLEAR, [
        &[Landmark(lighthouse, 2.3), Row(Waves, &[crag], 260.0)],
        &[Row(Waves, &[crag, whale], 330.0)],
        &[Row(Breakers, &[], 0.0)]]),
    // The wreck.
    design([0x144C5C, 0x247C80, 0x6CBCA8, 0x061E2C, 0xF0B0A8], &[shafts], BUBBLES, [
        &[Landmark(wreck, 2.2), Row(Hills, &[kelp, crag], 130.0), Hung(&[shoal], 300.0)],
        &[Row(Hills, &[coral, kelp, coral], 130.0)],
        &[Row(Hills, &[kelp, coral, reeds], 200.0)]]),
    // The fleet in fog.
    design([0x343C54, 0x6C7084, 0xD8B8A0, 0x182C38, 0xE8E4D0], &[halo, streaks], CLEAR, [
        &[Landmark(ship, 1.9), Row(Waves, &[ship, sloop], 170.0)],
        &[Row(Waves, &[ship], 420.0), Hung(&[birds], 520.0)],
        &[Row(Waves, &[], 0.0), Cloth(nets)]]),
    // The drowned city.
    design([0x1C1C44, 0x403C74, 0x9C8CB8, 0x0C102C, 0xF0A0E0], &[shafts], BUBBLES, [
        &[Landmark(dome, 2.4), Row(Hills, &[ruin, tower, dome], 100.0), Hung(&[jellyfish], 190.0)],
        &[Row(Hills, &[ruin, kelp, arches, coral], 170.0), Hung(&[jellyfish], 460.0)],
        &[Row(Hills, &[coral, kelp], 220.0)]]),
    // The storm.
    design([0x121C28, 0x34525C, 0x94B0A0, 0x0A1A22, 0xD8F0E8], &[lightning, overcast], RAIN, [
        &[Landmark(ship, 1.8), Row(Breakers, &[], 0.0)],
        &[Row(Breakers, &[whale], 620.0)],
        &[Row(Breakers, &[], 0.0), Cloth(billows)]]),
];

#[rustfmt::skip]
static RAILWAY: [Design; 8] = [
    // The terminus.
    design([0x2C2030, 0x70503E, 0xDCA86C, 0x1C121A, 0xF8E0B0], &[shafts], MOTES, [
        &[Cloth(iron_arches)],
        &[Landmark(train, 2.2), Row(Level, &[gas_lamp], 210.0)],
        &[Row(Level, &[], 0.0), Cloth(spandrels)]]),
    // The viaduct at sunset.
    design([0x3A2244, 0xA4544E, 0xFCB468, 0x241622, 0xFFD8B0], &[low_sun, streaks], CLEAR, [
        &[Landmark(viaduct, 1.7), Row(Hills, &[], 0.0)],
        &[Row(Hills, &[oak, house, poplar], 120.0)],
        &[Row(Hills, &[telegraph_pole, reeds], 150.0), Cloth(billows)]]),
    // A country halt.
    design([0x2C4C5C, 0x6C8C80, 0xECC488, 0x1C2824, 0xFFF0D0], &[cumulus, sun], MOTES, [
        &[Landmark(station, 1.9), Row(Level, &[poplar, oak], 100.0), Hung(&[birds], 560.0)],
        &[Row(Level, &[wagons, water_tower, signal], 190.0)],
        &[Row(Hedge, &[gas_lamp, hollyhocks], 220.0), Cloth(spandrels)]]),
    // The mill town.
    design([0x2A2030, 0x6E4C48, 0xDC9858, 0x1A1218, 0xD8B098], &[overcast, low_sun], SPARKS, [
        &[Landmark(mill, 1.8), Row(Level, &[mill, house, gasholder, mill], 64.0)],
        &[Row(Level, &[house, house, mill, house, gasholder], 80.0)],
        &[Row(Level, &[signal, wagons], 280.0), Cloth(billows)]]),
    // The night mail.
    design([0x12142C, 0x34345C, 0xA87C78, 0x100E1E, 0xD8C8E0], &[stars, moon], SPARKS, [
        &[Row(Peaks, &[], 0.0)],
        &[Landmark(trestle, 2.2), Row(Hills, &[pine], 70.0)],
        &[Row(Hills, &[pine, signal, pine], 210.0)]]),
    // The desert.
    design([0x3C4C5C, 0xA8785C, 0xF6C07C, 0x38181A, 0xFFD0A0], &[sun, streaks], CLEAR, [
        &[Row(Mesas, &[], 0.0), Hung(&[birds], 800.0)],
        &[Landmark(train, 1.8), Row(Level, &[telegraph_pole, cactus, telegraph_pole, water_tower], 150.0)],
        &[Row(Hills, &[cactus, crag], 230.0)]]),
    // The yard in rain.
    design([0x1A2428, 0x44544E, 0xB0A878, 0x101818, 0xD0D8C0], &[overcast], RAIN, [
        &[Landmark(station, 2.1), Row(Level, &[gasholder, house, mill], 80.0)],
        &[Row(Level, &[wagons, signal, wagons, water_tower], 120.0)],
        &[Row(Level, &[gas_lamp], 260.0), Cloth(spandrels)]]),
    // The pass, with winter ahead.
    design([0x282650, 0x7C5478, 0xF0A484, 0x1A1628, 0xFFE0D8], &[stars, crescent, streaks], CLEAR, [
        &[Row(Alps, &[], 0.0)],
        &[Landmark(viaduct, 1.9), Row(Peaks, &[pine], 60.0)],
        &[Row(Hills, &[pine, telegraph_pole, pine], 170.0)]]),
];

#[rustfmt::skip]
static WINTER: [Design; 8] = [
    // First snow on the village.
    design([0x22264A, 0x545C88, 0xD0A8B4, 0x1A1E36, 0xF0F0FF], &[cumulus], SNOW, [
        &[Landmark(church, 1.9), Row(Drifts, &[chalet, fir, chalet], 60.0)],
        &[Row(Drifts, &[fir, chalet, snowman, fir], 120.0)],
        &[Row(Drifts, &[fir], 300.0), Cloth(bare_boughs)]]),
    // The northern lights.
    design([0x0A1228, 0x18344C, 0x4C8488, 0x081424, 0xC8F0E8], &[stars, aurora], CLEAR, [
        &[Row(Peaks, &[], 0.0)],
        &[Landmark(stag, 1.7), Row(Drifts, &[fir], 110.0)],
        &[Row(Drifts, &[fir, fir], 260.0)]]),
    // Dawn on the peaks.
    design([0x34305E, 0x80608E, 0xF0A898, 0x221E40, 0xFFE4E8], &[low_sun, streaks], CLEAR, [
        &[Row(Alps, &[], 0.0)],
        &[Row(Drifts, &[fir, fir, chalet, fir], 64.0)],
        &[Row(Drifts, &[fir], 280.0), Cloth(icicles)]]),
    // The birch wood.
    design([0x283844, 0x586C70, 0xD8B890, 0x1E262E, 0xF8F4E8], &[shafts], SNOW, [
        &[Row(Drifts, &[birch, birch, fir], 52.0)],
        &[Landmark(stag, 1.8), Row(Drifts, &[birch], 180.0)],
        &[Row(Drifts, &[reeds], 190.0)]]),
    // The frost fair.
    design([0x18142E, 0x44345E, 0xC08480, 0x121024, 0xE8DCF8], &[stars, moon], SNOW, [
        &[Landmark(big_wheel, 1.9), Row(Drifts, &[chalet, church, chalet, chalet], 48.0)],
        &[Row(Drifts, &[chalet, tent, fir, snowman], 100.0), Cloth(festoons)],
        &[Row(Drifts, &[gas_lamp], 280.0)]]),
    // The ice cave.
    design([0x181C34, 0x40486C, 0x98A8BC, 0x0E1430, 0xD0D8FF], &[shafts], MOTES, [
        &[Landmark(ice_spires, 2.6), Row(Peaks, &[ice_spires], 90.0)],
        &[Row(Hills, &[ice_spires], 170.0), Cloth(billows)],
        &[Row(Drifts, &[ice_spires], 300.0), Cloth(icicles)]]),
    // A ship in the pack ice.
    design([0x283050, 0x5C6488, 0xE0B8A0, 0x181E34, 0xFFF8F0], &[halo, streaks], CLEAR, [
        &[Landmark(wreck, 1.9), Row(Drifts, &[ice_spires, crag], 170.0)],
        &[Row(Drifts, &[ice_spires], 290.0)],
        &[Row(Drifts, &[], 0.0), Cloth(icicles)]]),
    // The blizzard, with the castle ahead.
    design([0x1C1C30, 0x4C4868, 0xA8A0B8, 0x141426, 0xE8E4F8], &[overcast], BLIZZARD, [
        &[Landmark(citadel, 2.0), Row(Peaks, &[], 0.0)],
        &[Row(Drifts, &[fir, bare_tree], 120.0)],
        &[Row(Drifts, &[bare_tree], 330.0), Cloth(billows)]]),
];

#[rustfmt::skip]
static CASTLE: [Design; 8] = [
    // The approach, at sunset.
    design([0x36142C, 0x943C48, 0xF89C5C, 0x200E1C, 0xFFC090], &[low_sun, streaks], CLEAR, [
        &[Landmark(citadel, 2.1), Row(Peaks, &[], 0.0), Hung(&[birds], 520.0)],
        &[Row(Hills, &[pine, pine, tower], 80.0)],
        &[Row(Hills, &[bare_tree, pennant], 240.0), Cloth(billows)]]),
    // The briars.
    design([0x1A1030, 0x4C2C60, 0xB86C94, 0x120A1E, 0xF06888], &[stars, moon], CLEAR, [
        &[Landmark(castle, 2.1), Row(Hills, &[bare_tree], 110.0), Hung(&[bats], 380.0)],
        &[Row(Hills, &[briar, ruin, briar], 120.0)],
        &[Row(Hills, &[briar], 200.0), Cloth(bare_boughs)]]),
    // The lists.
    design([0x3C2C58, 0x8C5468, 0xF0B080, 0x2A1626, 0xFF9080], &[cumulus, sun], CLEAR, [
        &[Landmark(castle, 2.2), Row(Battlements, &[tower], 130.0)],
        &[Row(Level, &[tent, pennant, tent, pennant, pennant], 84.0)],
        &[Row(Hedge, &[pennant], 320.0), Cloth(banners)]]),
    // The great hall.
    design([0x201024, 0x40243C, 0xA05850, 0x1A0C1A, 0xFF90A0], &[], MOTES, [
        &[Cloth(lancets)],
        &[Row(Level, &[lumber, pennant], 190.0), Hung(&[chandelier], 400.0)],
        &[Row(Level, &[], 0.0), Cloth(banners)]]),
    // The crypt.
    design([0x141A20, 0x38483E, 0xA8A060, 0x0E1016, 0xC8D090], &[shafts], EMBERS, [
        &[Cloth(far_vaults), Row(Level, &[], 0.0)],
        &[Row(Hills, &[ruin, lumber], 230.0), Hung(&[bats], 480.0)],
        &[Cloth(near_vaults), Row(Level, &[], 0.0)]]),
    // The dragon's mountain.
    design([0x280E18, 0x802C28, 0xF58444, 0x1A0A10, 0xFF9860], &[overcast], EMBERS, [
        &[Landmark(volcano, 2.3), Row(Peaks, &[], 0.0)],
        &[Row(Peaks, &[crag, ruin, bare_tree], 150.0)],
        &[Row(Hills, &[crag, bare_tree], 240.0)]]),
    // The battlements in a storm.
    design([0x181428, 0x483C60, 0xA890A8, 0x120E1E, 0xE87080], &[lightning, overcast], RAIN, [
        &[Landmark(tower, 2.4), Row(Peaks, &[tower], 230.0)],
        &[Row(Battlements, &[tower, pennant], 150.0)],
        &[Row(Battlements, &[pennant], 380.0), Cloth(billows)]]),
    // The topmost towers.
    design([0x1E0C22, 0x68244A, 0xE8706C, 0x160A1A, 0xFFB0A0], &[stars, eclipse], EMBERS, [
        &[Landmark(castle, 2.0), Row(Clouds, &[tower], 120.0), Hung(&[bats], 560.0)],
        &[Row(Clouds, &[tower, dome], 240.0)],
        &[Row(Clouds, &[], 0.0), Cloth(banners)]]),
];

#[rustfmt::skip]
static FLIES: [Design; 8] = [
    // The fly floor.
    design([0x1E1420, 0x543832, 0xD08C54, 0x160E14, 0xFFD8A0], &[bricks, uplight], MOTES, [
        &[Cloth(catwalks)],
        &[Row(Heaps, &[pin_rail], 330.0), Hung(&[sandbags, block_and_tackle], 210.0)],
        &[Row(Heaps, &[], 0.0), Cloth(rafters)]]),
    // The round window.
    design([0x14142A, 0x34345A, 0x7C78A0, 0x0E0C1E, 0xC8D0F0], &[bricks, rose_window], MOTES, [
        &[Row(Heaps, &[lumber], 90.0), Cloth(slack_ropes)],
        &[Row(Heaps, &[lumber, pin_rail], 260.0), Hung(&[sandbags], 300.0)],
        &[Row(Heaps, &[], 0.0), Cloth(rafters)]]),
    // The winches.
    design([0x14201E, 0x38544A, 0xB8A868, 0x0C1414, 0xE8D898], &[bricks, shafts], SPARKS, [
        &[Landmark(cog, 2.8), Row(Heaps, &[cog], 170.0), Hung(&[block_and_tackle], 150.0)],
        &[Row(Heaps, &[cog, pin_rail], 280.0)],
        &[Row(Heaps, &[], 0.0), Cloth(slack_ropes)]]),
    // The wardrobe.
    design([0x2A1224, 0x6C3048, 0xD88470, 0x1A0A18, 0xFFB8B0], &[bricks, uplight], MOTES, [
        &[Row(Heaps, &[lumber], 100.0), Hung(&[mask], 70.0)],
        &[Row(Heaps, &[lumber], 170.0), Hung(&[mask], 170.0)],
        &[Row(Heaps, &[], 0.0), Cloth(drapes)]]),
    // Behind the clock.
    design([0x1C1620, 0x4C3C38, 0xA88050, 0x120E14, 0xFFE0A0], &[bricks, clock_face], MOTES, [
        &[Row(Heaps, &[cog], 210.0)],
        &[Row(Heaps, &[cog], 420.0), Hung(&[sandbags], 360.0)],
        &[Row(Heaps, &[], 0.0), Cloth(rafters)]]),
    // Among the chandeliers.
    design([0x1E1434, 0x543870, 0xD8A078, 0x140E24, 0xFFE0B8], &[uplight], MOTES, [
        &[Cloth(iron_arches)],
        &[Row(Heaps, &[pin_rail], 460.0), Hung(&[chandelier], 280.0)],
        &[Row(Heaps, &[], 0.0), Cloth(drapes)]]),
    // Where the puppets sleep.
    design([0x101C26, 0x2C4854, 0x84A498, 0x0A1218, 0xD0E8D8], &[bricks, shafts], MOTES, [
        &[Cloth(catwalks), Hung(&[idle_puppet], 100.0)],
        &[Row(Heaps, &[lumber], 300.0), Hung(&[idle_puppet, sandbags], 240.0)],
        &[Row(Heaps, &[], 0.0), Cloth(slack_ropes)]]),
    // The Puppeteer at home.
    design([0x24102C, 0x6C2C58, 0xE88060, 0x160A1C, 0xFFC080], &[bricks, uplight], EMBERS, [
        &[Cloth(slack_ropes), Hung(&[idle_puppet], 170.0)],
        &[Landmark(looming, 2.6), Row(Heaps, &[pin_rail], 520.0)],
        &[Row(Heaps, &[], 0.0), Cloth(drapes)]]),
];
