//! The stage with no room on it: the title, the story and the curtain call.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use footlight_rules::{Ground, Pose, PuppetState, Role, Set};
use glam::{DVec2, dvec2};

use super::card::{Stock, steps};
use super::colour::{BRASS, EMBER, INK, LAMP, PAPER, WHITE, WINE};
use super::dice::Dice;
use super::dressing::Dressing;
use super::hero::{Stagehand, Stance};
use super::outline::corners;
use super::puppet::{Act, Marionette};
use super::story::{Mood, StoryArt, star};
use super::{Device, HEIGHT, House, Light, Scenery, WIDTH, ghost, hardware};
use crate::story::Chapter;

const FLOOR: f64 = 496.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    Title,
    Story(Chapter),
    CurtainCall,
}

/// A letter 100 high that hangs from the origin: its width, its outline, and its bulbs.
struct Letter(f64, &'static str, &'static str);

const O: Letter = Letter(
    84.0,
    "M0 -2 Q42 -2 42 50 Q42 102 0 102 Q-42 102 -42 50 Q-42 -2 0 -2 Z M0 17 Q-17 17 -17 50 Q-17 83 0 83 Q17 83 17 50 Q17 17 0 17 Z",
    "O0 7 3 O22 15 3 O29 38 3 O29 62 3 O22 85 3 O0 93 3 O-22 85 3 O-29 62 3 O-29 38 3 O-22 15 3",
);
const T: Letter = Letter(
    78.0,
    "M-39 0 39 0 39 33 28 33 Q26 18 12 18 L12 86 23 89 23 100 -23 100 -23 89 -12 86 -12 18 Q-26 18 -28 33 L-39 33 Z",
    "O-27 10 3 O0 10 3 O27 10 3 O0 30 3 O0 50 3 O0 70 3 O0 90 3",
);
const FOOTLIGHT: [Letter; 9] = [
    Letter(
        74.0,
        "M-37 0 37 0 37 31 26 31 Q24 18 12 18 L-3 18 -3 43 10 43 13 35 21 35 21 68 13 68 10 60 -3 60 -3 86 8 89 8 100 -37 100 -37 89 -27 86 -27 14 -37 11 Z",
        "O-15 10 3 O6 9 3 O27 10 3 O-15 30 3 O-15 50 3 O8 51 3 O-15 70 3 O-15 90 3",
    ),
    O,
    O,
    T,
    Letter(
        72.0,
        "M-36 0 9 0 9 11 -2 14 -2 82 10 82 Q23 82 25 66 L36 66 36 100 -36 100 -36 89 -26 86 -26 14 -36 11 Z",
        "O-14 10 3 O-14 30 3 O-14 50 3 O-14 70 3 O-14 90 3 O6 91 3 O26 90 3",
    ),
    Letter(
        46.0,
        "M-23 0 23 0 23 11 12 14 12 86 23 89 23 100 -23 100 -23 89 -12 86 -12 14 -23 11 Z",
        "O0 10 3 O0 30 3 O0 50 3 O0 70 3 O0 90 3",
    ),
    Letter(
        86.0,
        "M0 -2 Q15 -2 24 6 L28 0 37 0 37 34 25 34 Q19 17 3 17 Q-18 17 -18 50 Q-18 83 2 83 Q15 83 15 66 L4 64 4 52 44 52 44 64 38 66 38 100 29 100 25 94 Q15 102 -1 102 Q-43 102 -43 50 Q-43 -2 0 -2 Z",
        "O26 17 3 O0 7 3 O-22 15 3 O-30 38 3 O-30 62 3 O-22 85 3 O1 93 3 O26 83 3 O26 61 3",
    ),
    Letter(
        92.0,
        "M-46 0 -6 0 -6 11 -13 14 -13 41 13 41 13 14 6 11 6 0 46 0 46 11 37 14 37 86 46 89 46 100 6 100 6 89 13 86 13 59 -13 59 -13 86 -6 89 -6 100 -46 100 -46 89 -37 86 -37 14 -46 11 Z",
        "O-25 10 3 O-25 30 3 O-25 50 3 O-25 70 3 O-25 90 3 O0 50 3 O25 10 3 O25 30 3 O25 50 3 O25 70 3 O25 90 3",
    ),
    T,
];

impl Letter {
    fn sheet(&self) -> Rc<Sheet> {
        let page = Rect::new(-54.0, -8.0, 56.0, 112.0);
        Sheet::new(page, |p| {
            for depth in [6.0, 4.0, 2.0] {
                p.at(dvec2(depth * 0.7, depth), |p| {
                    p.path(self.1)
                        .stroke(if depth > 5.0 { INK } else { WINE }, 3.5)
                        .fill(WINE);
                });
            }
            let face = [(0.0, PAPER), (0.5, LAMP), (1.0, BRASS.mix(EMBER, 0.55))];
            p.path(self.1)
                .shade_down(0.0, 100.0, &face)
                .stroke(WHITE, 1.4)
                .grain(page);
            p.blended(Blend::Atop, |p| {
                p.path(self.2)
                    .stroke(EMBER.alpha(0.35), 6.0)
                    .stroke(WINE.alpha(0.8), 2.0)
                    .fill(WHITE);
            });
        })
    }
}

pub(super) struct SceneArt {
    scene: Scene,
    show: Show,
}

enum Show {
    Tableau(Box<Tableau>),
    Story(Box<StoryArt>),
}

impl SceneArt {
    /// The art for `scene`, made afresh if `slot` holds another's.
    pub fn staged(slot: &mut Option<SceneArt>, scene: Scene) -> &mut SceneArt {
        slot.take_if(|art| art.scene != scene);
        slot.get_or_insert_with(|| {
            let show = match scene {
                Scene::Story(chapter) => Show::Story(Box::new(StoryArt::new(chapter))),
                _ => Show::Tableau(Box::new(Tableau::new(scene))),
            };
            SceneArt { scene, show }
        })
    }

    pub fn backdrop(&self) -> Rc<Sheet> {
        match &self.show {
            Show::Tableau(tableau) => Rc::clone(&tableau.set.backdrop.whole),
            Show::Story(story) => story.backdrop(),
        }
    }

    pub fn tick(&mut self, light: Option<Light>, house: &mut House) {
        match &mut self.show {
            Show::Tableau(tableau) => tableau.tick(light, house),
            Show::Story(story) => story.tick(),
        }
    }

    pub fn paint(&self, p: &mut Picture, house: &House) {
        match &self.show {
            Show::Tableau(tableau) => tableau.paint(p, house),
            Show::Story(story) => story.paint(p, house),
        }
    }
}

/// The title or the curtain call, which go on for as long as they are looked at.
struct Tableau {
    scene: Scene,
    set: Dressing,
    /// Each with the point that it hangs from.
    letters: Vec<(Letter, Rc<Sheet>, DVec2)>,
    puppets: Vec<(Marionette, DVec2)>,
    furniture: Vec<(Rc<Sheet>, DVec2)>,
    hero: Stagehand,
    lamp: DVec2,
}

impl Tableau {
    fn new(scene: Scene) -> Tableau {
        let block = |left, top, right| Ground {
            outline: corners(Rect::new(left, top, right, HEIGHT))
                .into_iter()
                .map(Into::into)
                .collect(),
            one_way: false,
        };
        let puppet = |role, tin, dances, height, x, y| {
            (Marionette::new(role, tin, dances, height), dvec2(x, y))
        };
        let mut ground = vec![block(0.0, FLOOR, WIDTH)];
        let (mut letters, mut furniture) = (Vec::new(), Vec::new());
        let (scenery, puppets) = if scene == Scene::Title {
            ground.extend([block(0.0, 448.0, 272.0), block(768.0, 464.0, WIDTH)]);
            let mut x = 128.0;
            for (index, letter) in FOOTLIGHT.into_iter().enumerate() {
                let (sheet, width) = (letter.sheet(), letter.0 + 8.0);
                letters.push((
                    letter,
                    sheet,
                    dvec2(x + width / 2.0, 96.0 + (index as f64 - 4.0).powi(2) * 1.7),
                ));
                x += width;
            }
            let cloud = Rect::new(-56.0, -34.0, 56.0, 0.0);
            let [_, lit] = ghost::sheets("cloud", cloud, &ghost::outline("cloud", cloud));
            let crate_ = hardware::wood(
                "crate",
                Rect::new(-28.0, -56.0, 28.0, 0.0),
                &mut Dice::default(),
            );
            furniture.extend([
                (lit, dvec2(900.0, 330.0)),
                (hardware::rose(true), dvec2(900.0, 262.0)),
                (crate_, dvec2(84.0, 448.0)),
            ]);
            (
                Scenery {
                    name: "overture",
                    set: Set::Garden,
                    index: 3,
                },
                vec![puppet(Role::Stand, false, false, 104.0, 850.0, 464.0)],
            )
        } else {
            let (rose, mut dice) = (hardware::rose(false), Dice::new(5));
            furniture.extend(steps(70.0, WIDTH - 40.0, 74.0).map(|x| {
                (
                    Rc::clone(&rose),
                    dvec2(x + dice.spread(24.0), FLOOR + dice.between(14.0, 26.0)),
                )
            }));
            let company = vec![
                puppet(
                    Role::Puppeteer { strikes: 3 },
                    false,
                    false,
                    150.0,
                    890.0,
                    420.0,
                ),
                puppet(Role::Stand, true, true, 140.0, 150.0, FLOOR),
                puppet(Role::Chase, true, false, 92.0, 270.0, FLOOR),
                puppet(Role::Stand, false, false, 92.0, 375.0, FLOOR),
                puppet(Role::Mimic, false, false, 80.0, 650.0, FLOOR),
                puppet(Role::Stand, true, true, 140.0, 765.0, FLOOR),
            ];
            (
                Scenery {
                    name: "encore",
                    set: Set::Garden,
                    index: 7,
                },
                company,
            )
        };
        let hero = Stagehand::new(stance(scene, 0.0));
        // Where the menu or the closing words will be.
        let busy = vec![
            Rect::new(330.0, 0.0, 694.0, HEIGHT),
            Rect::new(800.0, 220.0, WIDTH, HEIGHT),
        ];
        Tableau {
            scene,
            set: Dressing::new(&ground, scenery, busy, None),
            letters,
            puppets,
            furniture,
            hero,
            lamp: dvec2(WIDTH / 2.0, 220.0),
        }
    }

    fn tick(&mut self, light: Option<Light>, house: &mut House) {
        let seconds = house.seconds(0.0);
        let idle = match self.scene {
            Scene::Title => dvec2(WIDTH / 2.0 + (seconds * 0.45).sin() * 300.0, 190.0),
            _ => dvec2(WIDTH / 2.0, FLOOR - 50.0),
        };
        self.lamp = light.map_or(self.lamp.lerp(idle, 0.06), |light| light.at.into());
        self.hero
            .tick(stance(self.scene, seconds), Some(self.lamp), house.calm);
        if self.scene == Scene::CurtainCall {
            house.applause = 1.0;
            if house.ticks.is_multiple_of(3) {
                house.effects.confetti();
            }
        }
    }

    fn paint(&self, p: &mut Picture, house: &House) {
        let seconds = house.seconds(0.0);
        let sway = |at: DVec2| (seconds * 1.1 + at.x * 0.02).sin() * 0.03;
        let act = |feet: DVec2| {
            let hop = if self.scene == Scene::CurtainCall {
                (seconds * 3.0 + feet.x).sin().max(0.0) * 9.0
            } else {
                0.0
            };
            Act {
                feet: feet - dvec2(0.0, hop),
                facing: (WIDTH / 2.0 - feet.x).signum(),
                state: PuppetState::Idle,
                seconds,
            }
        };
        self.set.paint(p, 0.0, seconds, house.calm, |p| {
            house.spotlight.paint_pool(p, self.lamp, |p| {
                self.set.boards.silhouette(p);
                self.hero.silhouette(p, self.hero.feet(1.0));
                for (letter, _, at) in &self.letters {
                    p.turned(at.x, at.y, sway(*at), |p| {
                        p.path(letter.1);
                    });
                }
                for (puppet, feet) in &self.puppets {
                    puppet.silhouette(p, act(*feet));
                }
            });
            p.place(&self.set.floor, DVec2::ZERO);
            for (_, sheet, at) in &self.letters {
                p.string(at.x - 8.0, at.y + 4.0);
                p.turned(at.x, at.y, sway(*at), |p| p.place(sheet, DVec2::ZERO));
            }
            for (puppet, feet) in &self.puppets {
                puppet.paint(p, act(*feet), false);
            }
            let star_at = if self.scene == Scene::Title {
                dvec2(130.0, 300.0)
            } else {
                dvec2(170.0, 170.0)
            };
            p.string(star_at.x, star_at.y);
            star(p, star_at, Mood::Glad, seconds);
            self.hero.paint(p, self.hero.feet(1.0), false);
            for (sheet, at) in &self.furniture {
                p.place(sheet, *at);
            }
        });
        house.paint_front(
            p,
            Some(Light {
                at: self.lamp.into(),
                device: Device::Mouse,
            }),
            0.0,
        );
    }
}

fn stance(scene: Scene, seconds: f64) -> Stance {
    let (feet, pose) = match scene {
        Scene::Title => (dvec2(196.0, 448.0), Pose::Stand),
        _ => (
            dvec2(WIDTH / 2.0, FLOOR),
            Pose::Bow {
                progress: (seconds % 4.0 / 2.0 - 1.0).max(0.0),
            },
        ),
    };
    Stance {
        feet,
        velocity: DVec2::ZERO,
        facing: 1.0,
        pose,
        scale: 1.9,
    }
}
