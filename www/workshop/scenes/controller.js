import { COLORS, paintLine } from '../look.js';
import { FLOOR } from '../rig.js';

const TRAIL_TICKS = 150;

/** @type {Record<string, import('../dom.js').Range>} */
const RANGES = {
  runSpeed: { label: 'Run speed', min: 60, max: 600, step: 10, value: 240, unit: 'px/s' },
  jumpHeight: { label: 'Jump height', min: 20, max: 300, step: 2, value: 108, unit: 'px' },
  coyoteTime: { label: 'Coyote time', min: 0, max: 0.5, step: 0.05, value: 0.1, unit: 's' },
  jumpBuffer: { label: 'Jump buffer', min: 0, max: 0.5, step: 0.05, value: 0.1, unit: 's' },
  stepHeight: { label: 'Step height', min: 0, max: 20, step: 1, value: 4, unit: 'px' },
};

/** @type {import('../rig.js').Scene} */
export const controller = {
  name: 'controller',
  title: 'The controller',
  about:
    'Hold jump for its full height, or let go for a hop. A jump still counts just after an edge, or just before ' +
    'landing. He walks up low steps, and slips past a corner that he barely clips.',
  channels: { hero: {} },
  build(rig) {
    rig.room();
    [4, 12, 28].forEach((height, i) => rig.platform('step', [130 + 45 * i, FLOOR - height, 175 + 45 * i, FLOOR]));
    rig.platform('ledge', [265, 340, 380, FLOOR]);
    rig.platform('far ledge', [530, 300, 640, 320]);
    rig.platform('overhang', [0, 320, 60, 340]);
    rig.label('steps of 4, 8 and 16', [195, 388]);
    rig.label('jump late', [340, 270]);
    rig.label('clip a corner', [52, 308]);

    const hero = rig.hero([90, FLOOR]);
    for (const [name, range] of Object.entries(RANGES)) rig.slider(range, (value) => (hero.controller = { [name]: value }));

    /** @type {import('footlight').Point[]} */
    const trail = [];
    rig.eachTick(() => {
      if (hero.vx === 0 && hero.grounded) return;
      if (trail.push([hero.x, hero.y]) > TRAIL_TICKS) trail.shift();
    });
    rig.on('drawbackground', ({ context }) => paintLine(context, trail, COLORS.lamp, [2, 5]));
  },
};
