// Firefox and WebKit as they are installed, through WebDriver. Playwright drives only its own builds of them.
// A page from here has the few members of Playwright's that the tests for all engines use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const KEYS = { ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015', Space: ' ' };

// The drivers do not hear the terminal's signals, and are stopped on exit.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const DRIVERS = {
  firefox: {
    programs: ['geckodriver'],
    command: (port) => ['geckodriver', '--host=127.0.0.1', `--port=${port}`, '--websocket-port=0'],
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'], binary: process.env.FIREFOX } },
  },
  webkit: {
    programs: ['WebKitWebDriver', 'xvfb-run'],
    command: (port) => ['xvfb-run', '-a', '-s', '-screen 0 1400x1000x24 -noreset', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    capabilities: {},
    // With no GPU, its accelerated canvas now and then crashes when pixels are read back.
    env: { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  },
};

/** The first program that an engine needs and this machine lacks. */
export function missingProgram(engine) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return DRIVERS[engine].programs.find((name) => !folders.some((folder) => existsSync(join(folder, name))));
}

async function poll(attempt, what) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) if (await attempt()) return;
  throw new Error(`Gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, headers: { 'content-type': 'application/json' }, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Starts a browser with one page. */
export async function launch(engine) {
  const { command, capabilities, env } = DRIVERS[engine];
  const port = await freePort();
  const [program, ...args] = command(port);
  // A process group of its own, so that one signal ends the driver, the browser and the display.
  const driver = spawn(program, args, { detached: true, stdio: 'ignore', env: { ...process.env, ...env } });
  const stop = () => driver.exitCode === null && driver.signalCode === null && process.kill(-driver.pid);
  process.once('exit', stop);
  driver.unref();

  const origin = `http://127.0.0.1:${port}`;
  await poll(() => request('GET', `${origin}/status`).catch(() => false), `${program} to start`);
  const alwaysMatch = { ...capabilities, timeouts: { script: PATIENCE_MS } };
  const { sessionId } = await request('POST', `${origin}/session`, { capabilities: { alwaysMatch } });
  const send = (method, path, body) => request(method, `${origin}/session/${sessionId}${path}`, body);
  await send('POST', '/window/rect', { width: 1280, height: 900 });
  return { page: pageOf(send), close: () => send('DELETE', '').finally(stop) };
}

function pageOf(send) {
  const act = (type, ...actions) => send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const evaluate = (code, argument = null) => {
    const script = typeof code === 'function' ? `return (${code})(arguments[0])` : `return ${code}`;
    return send('POST', '/execute/sync', { script, args: [argument] });
  };
  const mouse = {
    move: (x, y) => act('pointer', { type: 'pointerMove', duration: 0, x: Math.round(x), y: Math.round(y) }),
    down: () => act('pointer', { type: 'pointerDown', button: 0 }),
    up: () => act('pointer', { type: 'pointerUp', button: 0 }),
    click: (x, y) => mouse.move(x, y).then(mouse.down).then(mouse.up),
  };
  return {
    evaluate,
    mouse,
    keyboard: {
      down: (code) => act('key', { type: 'keyDown', value: KEYS[code] }),
      up: (code) => act('key', { type: 'keyUp', value: KEYS[code] }),
    },
    goto: (url) => send('DELETE', '/actions').then(() => send('POST', '/url', { url })),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    waitForFunction: (code, argument) => poll(() => evaluate(code, argument), code),
  };
}
