import { STANDING } from '../hero.js';
import { COLORS } from '../look.js';
import { FLOOR } from '../rig.js';

/** @type {import('../rig.js').Scene} */
export const looks = {
  name: 'looks',
  title: 'Looks and pixels',
  about: 'Each collider is a small circle at the feet, while the pointer hits the picture’s own pixels, whatever its frame, flip, scale and angle. Hover one to tint it, and click to flip it.',
  channels: { prop: { prop: 'ignore' } },
  outlines: true,
  build(rig) {
    rig.room();
    const figures = [200, 320, 440].map((x, i) =>
      rig.add(`figure ${i + 1}`, { circle: 6, at: [x, FLOOR - 60 + 30 * (i % 2)], kind: 'static', channel: 'prop', sprite: STANDING, pick: 'sprite' }),
    );
    const look = { scale: 6, alpha: 1, sway: 0.4 };
    rig.slider({ label: 'Scale', min: 1, max: 8, step: 0.5, value: look.scale, unit: '×' }, (to) => (look.scale = to));
    rig.slider({ label: 'Sway', min: 0, max: 3, step: 0.1, value: look.sway, unit: 'rad' }, (to) => (look.sway = to));
    rig.slider({ label: 'Alpha', min: 0, max: 1, step: 0.05, value: look.alpha, unit: '' }, (to) => (look.alpha = to));
    rig.on('click', ({ body }) => body && (body.flipX = !body.flipX));
    const pose = () => figures.forEach((figure, i) => {
      const angle = look.sway * Math.sin(rig.world.tick / 80 + 2 * i);
      figure.look = { scale: look.scale, alpha: look.alpha, angle, tint: rig.world.hovered === figure ? `${COLORS.ghost}99` : undefined };
    });
    pose();
    rig.eachTick(pose);
  },
};
