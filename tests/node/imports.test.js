// No imports run in a circle or upward. Cargo sees to that between crates, and this within them.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

/** The engine's modules, lowest first. Each may use only those before it. */
const ENGINE_LAYERS = ['error', 'bytes', 'geometry', 'look', 'world', 'level', 'draw', 'web'];
/** The modules whose children may not use each other in a circle: a crate's folder, and the path in it. */
const PARENTS = [['game/rules/src'], ['game/rules/src', 'materials'], ['game/app/src'], ['game/editor/src']];

const at = (path) => new URL(`../../${path}`, import.meta.url);
const filesIn = (folder) => readdirSync(at(folder), { recursive: true }).map((file) => file.replaceAll('\\', '/'));
const codeOf = (path) => readFileSync(at(path), 'utf8').split(/^(?:pub\S* )?mod tests \{/m)[0].replace(/\/\/.*/g, '');

/** Each path such as `a::b` in some Rust, as a list of names, with braces multiplied out. */
function pathsIn(code) {
  const innermost = /(\w+(?:::\w+)*)::\{([^{}]*)\}/;
  while (innermost.test(code)) {
    code = code.replace(innermost, (_, head, list) => list.split(',').map((tail) => `${head}::${tail.trim()}`).join());
  }
  return (code.match(/\w+(?:::\w+)+/g) ?? []).map((path) => path.split('::'));
}

/** For each child of a module, the other children that it uses. A re-exported name counts for its own module. */
function rustImports(crate, ...parent) {
  const folder = [crate, ...parent].join('/');
  const head = [`${folder}/lib.rs`, `${folder}/mod.rs`, `${folder}.rs`].find((file) => existsSync(at(file)));
  const reexports = pathsIn(codeOf(head).match(/\buse [^;]*/g)?.join() ?? '');
  const homes = new Map(reexports.map((path) => [path.at(-1), path.find((name) => !['crate', 'self'].includes(name))]));
  const imports = new Map();
  for (const file of filesIn(folder).filter((file) => file.endsWith('.rs') && !/tests(\.rs$|\/)|^(lib|mod|main)\.rs/.test(file))) {
    const module = [...parent, ...file.replace(/(\/mod)?\.rs$/, '').split('/')];
    const child = module[parent.length];
    if (!imports.has(child)) imports.set(child, new Set());
    for (const path of pathsIn(codeOf(`${folder}/${file}`))) {
      const ups = path[0] === 'crate' ? 1 : path.lastIndexOf('super') + 1;
      const whole = [...(path[0] === 'crate' ? [] : module.slice(0, -ups)), ...path.slice(ups)];
      if (ups === 0 || parent.some((name, depth) => whole[depth] !== name)) continue;
      const used = homes.get(whole[parent.length]) ?? whole[parent.length];
      if (used !== child) imports.get(child).add(used);
    }
  }
  return imports;
}

function assertNoCircle(imports) {
  assert.ok(imports.size > 1, 'no modules were found');
  const cleared = new Set();
  function visit(name, trail) {
    assert.ok(!trail.includes(name), `a circle: ${[...trail.slice(trail.indexOf(name)), name].join(' > ')}`);
    if (!cleared.has(name)) imports.get(name)?.forEach((used) => visit(used, [...trail, name]));
    cleared.add(name);
  }
  for (const name of imports.keys()) visit(name, []);
}

test("the engine's modules import only downward", () => {
  const imports = rustImports('src');
  assert.deepEqual([...imports.keys()].sort(), ENGINE_LAYERS.toSorted());
  const isUpward = (from, to) => ENGINE_LAYERS.indexOf(to) > ENGINE_LAYERS.indexOf(from);
  const upward = [...imports].flatMap(([from, used]) => [...used].filter((to) => isUpward(from, to)).map((to) => `${from} > ${to}`));
  assert.deepEqual(upward, []);
});

for (const parent of PARENTS) test(`no circle in ${parent.join('/')}`, () => assertNoCircle(rustImports(...parent)));

test('no circle in www', () => {
  const importsOf = (file) => [...codeOf(`www/${file}`).matchAll(/^(?:import|export) (?:[^;']* from )?'(\.[^']*)'/gm)];
  const scripts = filesIn('www').filter((file) => file.endsWith('.js'));
  assertNoCircle(new Map(scripts.map((file) => [file, new Set(importsOf(file).map(([, to]) => posix.join(file, '..', to)))])));
});
