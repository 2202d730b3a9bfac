//! Run past the monsters, or click them away. Start it with `trunk serve`.

use footlight::web::{self, App, Stage};
use footlight::*;

fn main() {
    web::run("#game", [640.0, 360.0], async { game() });
}

fn game() -> Result<impl App, Error> {
    let [night, blue, gold, lilac, ember] =
        [0x241b3d, 0x5b9df0, 0xffd27a, 0xc9a7f5, 0xff7a2e].map(Color::rgb);
    let mut world = World::new();
    world.declare_channels(&[("monster", &[("default", Response::Overlap)])])?;
    let floor = BodyOptions::new(Shape::rect(640.0, 40.0)?, [320.0, 360.0]);
    let ledge = BodyOptions::new(Shape::rect(200.0, 12.0)?, [380.0, 242.0]).one_way(true);
    for ground in [floor, ledge] {
        world.add(ground.kind(Kind::Static).channel("terrain").color(blue))?;
    }
    let hero = BodyOptions::new(Shape::rect(24.0, 44.0)?, [80.0, 100.0]).color(gold);
    let hero = world.add(hero.controller(Controller::default()))?;
    let mut monsters = std::collections::BTreeSet::new();
    for x in [220.0, 380.0, 540.0] {
        let monster = BodyOptions::new(Shape::circle(22.0)?, [x, 100.0]);
        monsters.insert(world.add(monster.channel("monster"))?);
    }

    let mut stage = Stage::new();
    stage.background = Some(night.into());
    Ok(stage.app(world, move |_, world, input| {
        let run = input.keys.axis("ArrowLeft", "ArrowRight");
        let (jump, drop) = (input.keys.is_down("Space"), input.keys.is_down("ArrowDown"));
        world.body_mut(hero)?.drive(Drive { run, jump, drop })?;
        for event in world.events().to_vec() {
            match event {
                Event::Click { body: Some(id), .. } if monsters.remove(&id) => world.remove(id)?,
                _ => {}
            }
        }
        for &monster in &monsters {
            let hovered = world.hovered() == Some(monster);
            (world.body_mut(monster)?).set_color(if hovered { ember } else { lilac });
        }
        let body = world.body(hero)?;
        let caught = (body.contacts().iter()).any(|it| monsters.contains(&it.other));
        if caught || body.position()[1] > 600.0 {
            world.body_mut(hero)?.set_position([80.0, 320.0])?;
        }
        Ok(())
    }))
}
