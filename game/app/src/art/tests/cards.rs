use footlight_rules::looks;
use footlight_rules::sketch::on_floor;

use super::*;
use crate::art::cast::Member;
use crate::art::cover::Upstaging;
use crate::art::wings::{self, Swing, Vantage};

const MOMENT: Moment = Moment {
    blend: 1.0,
    seconds: 0.0,
    view: STAGE,
};
/// The moon's handle is at 264, 250, behind the sun, whose own is at 340, 330.
const ECLIPSE: &str = "fly 200 150 328 278 look=moon gripx=2 gripy=3.125; \
    wing 210 180 400 370 look=sun gripx=4.06 gripy=4.7; lamp 300 300 300 300";

fn body(play: &Play, look: &str) -> footlight::BodyId {
    play.things()
        .iter()
        .find(|thing| thing.look == look)
        .unwrap()
        .body
}

fn with_cast(play: &Play, art: &Art, look: impl FnOnce(&[Member<'_>])) {
    let (things, room) = (play.things(), art.room.as_ref().unwrap());
    let member = |thing| Member::new(room.prop(thing).unwrap(), thing, MOMENT);
    look(&things.iter().map(member).collect::<Vec<_>>());
}

#[test]
fn a_card_is_drawn_where_it_is_picked_whatever_its_look() {
    for look in looks::NAMES {
        let play = on_floor(
            1024,
            &format!("fly 300 100 500 250 look={look} gripx=1 gripy=1"),
        )
        .play;
        with_cast(&play, &staged(&play, look, 0), |cast| {
            let card = cast.iter().find(|member| member.card().is_some()).unwrap();
            let pattern = &card.card().unwrap().0.pattern;
            let (batten, (handle, radius)) = (pattern.batten.unwrap(), pattern.handle.unwrap());
            let is_drawn = |at: DVec2| {
                any_holds(&pattern.outlines, at)
                    || footlight_rules::space::holds(batten, at)
                    || at.distance(handle) < radius
            };
            for (x, y) in (0..44).flat_map(|x| (0..34).map(move |y| (x, y))) {
                let at = dvec2(-107.5, -157.5) + dvec2(x.into(), y.into()) * 5.0;
                let is_picked = play.world().pick(card.feet + at).unwrap().is_some();
                let mut near = [DVec2::ZERO, DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].into_iter();
                assert!(
                    near.any(|step| is_drawn(at + step) == is_picked),
                    "{look} at {at}"
                );
            }
        });
    }
}

#[test]
fn a_covered_handle_or_ledge_names_its_cover_and_a_plain_face_names_none() {
    let mut player = on_floor(1024, &format!("{ECLIPSE}; flat 380 160 460 420 look=cloud"));
    let [moon, sun, cloud] = ["moon", "sun", "cloud"].map(|look| body(&player.play, look));
    let mut pointing = |at: &str| {
        let play = &player.follow(&format!("point {at}")).play;
        Upstaging::after_tick(None, play, &[]).map(|found| [found.hidden, found.cover])
    };
    assert_eq!(pointing("264 250"), Some([moon, sun]));
    assert_eq!(pointing("390 185"), Some([sun, cloud]));
    assert_eq!(pointing("310 230"), None);
    assert_eq!(pointing("340 330"), None);
}

#[test]
fn the_answer_to_a_finger_stays_for_a_while_after_it_has_gone() {
    let mut player = Player::new(on_floor(1024, ECLIPSE).play, player::Device::Finger);
    let cues = player.follow("tap 264 250; wait 2").cues.clone();
    let first = Upstaging::after_tick(None, &player.play, &cues);
    let later = |&before: &Upstaging| Upstaging::after_tick(Some(before), &player.play, &[]);
    let ticks = std::iter::successors(first, later).take(999).count();
    assert!((60..180).contains(&ticks), "{ticks} ticks");
}

#[test]
fn from_the_wings_a_lower_hem_is_nearer_and_every_room_is_in_view() {
    for (place, room) in ROOMS.iter().enumerate() {
        let play = room.play().unwrap();
        with_cast(&play, &staged(&play, room.name, place), |cast| {
            let vantage = Vantage::best(cast, play.hero().feet.into());
            let [square, swung] = [0.0, 1.0].map(|amount| Swing { amount, vantage });
            let at = dvec2(300.0, 200.0);
            assert!(square.upright(400.0).transform_point2(at).distance(at) < 1e-9);
            let [far, near] = [400.0, 432.0].map(|hem| swung.upright(hem).transform_point2(at));
            assert!(
                (far.x - near.x).abs() > 16.0,
                "{}: a tile hardly slides",
                room.name
            );
            let foot = |hem: f64| swung.upright(hem).transform_point2(dvec2(at.x, hem));
            assert!(foot(432.0).y > foot(400.0).y);
            for member in cast.iter().filter(|member| member.card().is_some()) {
                let seen = swung.seen(member.area, wings::hem(member));
                let corners = outline::corners(seen).into_iter();
                let mut inside = corners.map(|at| footlight_rules::space::holds(STAGE, at));
                assert!(inside.all(|is| is), "{}: {}", room.name, member.thing.look);
            }
        });
    }
}

#[test]
fn the_wings_and_the_hints_are_well_formed_and_each_shows() {
    let objects = format!(
        "{ECLIPSE}; glass 600 300 700 400 look=owl; sprung 720 300 820 400; \
        fly 500 100 600 200 look=king answer=copy"
    );
    let play = on_floor(1024, &objects).play;
    let (mut art, thing) = (staged(&play, "eclipse", 0), body(&play, "sun"));
    let from = [340.0, 330.0];
    let hints = [
        Mark::Thing(thing),
        Mark::Move {
            thing,
            from,
            to: [468.0, 330.0],
        },
        Mark::Move {
            thing,
            from,
            to: from,
        },
        Mark::Walk([200.0, 480.0]),
    ];
    let frames = (hints
        .map(|hint| Frame {
            hint: Some(hint),
            ..FRAME
        })
        .into_iter())
    .chain([0.0, 0.01, 0.5, 1.0].map(|wings| Frame { wings, ..FRAME }));
    let mut pictures = Vec::new();
    for frame in frames {
        assert_playable(art.paint(&play, &frame));
        let picture = std::mem::take(&mut art.picture);
        assert!(
            picture.ops().len() < 3000,
            "{} commands",
            picture.ops().len()
        );
        assert!(!pictures.contains(&picture));
        pictures.push(picture);
    }
}
