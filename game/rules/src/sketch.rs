//! Small rooms for tests, written in a line.

use super::player::{Device, Player};
use super::{Error, Play};
use footlight::level::Level;

/// A map of 32 by 18 tiles. Each object is `class left top right bottom name=value ...` in
/// pixels, and semicolons part them. `ground` and `batten` are terrain.
pub fn sketch(objects: &str) -> Result<Play, Error> {
    let mut layers = [String::new(), String::new()];
    for (id, object) in (1..).zip(objects.split(';')) {
        let words: Vec<&str> = object.split_whitespace().collect();
        let [left, top, right, bottom] = [1, 2, 3, 4].map(|i| words[i].parse::<f64>().unwrap());
        let (layer, class) = match words[0] {
            "ground" => (0, ""),
            "batten" => (0, "platform"),
            class => (1, class),
        };
        let property = |word: &&str| {
            let (name, value) = word.split_once('=').unwrap();
            format!(r#"<property name="{name}" value="{value}"/>"#)
        };
        let properties: String = words[5..].iter().map(property).collect();
        let (width, height) = (right - left, bottom - top);
        layers[layer] += &format!(
            r#"<object id="{id}" type="{class}" x="{left}" y="{top}" width="{width}" height="{height}">
                <properties>{properties}</properties>
            </object>"#
        );
    }
    let [ground, things] = layers;
    let map = format!(
        r#"<map orientation="orthogonal" width="32" height="18" tilewidth="32" tileheight="32">
            <objectgroup name="ground">{ground}</objectgroup>
            <objectgroup name="things">{things}</objectgroup>
        </map>"#
    );
    Play::new(&Level::read("sketch.tmx", |_| Ok::<_, &str>(&map)).unwrap())
}

/// A mouse player who stands at x = 100 on a floor at y = 480 that ends at x = `edge`.
pub fn on_floor(edge: u32, objects: &str) -> Player {
    let floor = format!("ground 0 480 {edge} 576; start 90 470 110 480");
    let all = if objects.is_empty() {
        floor
    } else {
        format!("{floor}; {objects}")
    };
    Player::new(sketch(&all).unwrap(), Device::Mouse)
}
