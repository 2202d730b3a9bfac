// Plays the game with no GPU, on a slow phone or a desktop, and beside an earlier package if one is
// given. With --minutes it measures memory instead, over that long a time of play and editing.
import { measureFrames } from './game/frames.js';
import { measureMemory } from './game/memory.js';
import { DEVICES, openGame, servePackages } from './game/set-up.js';
import { measureRest, measureStart } from './game/waiting.js';
import { readOptions } from './host/options.js';
import { openSite } from './host/site.js';

const options = readOptions({ device: 'phone', beside: '', room: '', seconds: '4', minutes: '' });
const [seconds] = options.numbers('seconds');
const [device] = options.names('device', Object.keys(DEVICES));

const site = await openSite();
const packages = servePackages(site, options.list('beside'));
const first = await openGame(site, packages[0], 'desktop');
const rooms = options.names('room', first.rooms);
await first.close();

if (options.has('minutes')) {
  await measureMemory(site, packages[0], rooms, seconds, options.numbers('minutes')[0]);
} else {
  await measureStart(site, packages, device);
  await measureRest(site, packages, device);
  await measureFrames(site, packages, device, rooms, seconds);
}
await site.close();
