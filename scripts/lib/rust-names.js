// Reads the crate's public names from rustdoc's pages. Their anchors stay the same from one Rust
// release to the next, which its JSON output does not.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Only this one has every module. */
const TARGET = 'wasm32-unknown-unknown';
/** Which of these rustdoc shows depends on its release. */
const COMPILER_TRAITS = ['StructuralPartialEq', 'TrivialClone'];

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/**
 * @param {string} item
 * @param {string} page
 */
function membersOf(item, page) {
  const [written] = page.split(/id="(?:synthetic|blanket)-implementations"/);
  const [own, implemented = ''] = written.split(/id="(?:trait-implementations|deref-methods[^"]*)"/);
  const members = captures(own, /id="(?:method|tymethod|variant|structfield|associated\w+)\.([\w.]+)"/g);
  const traits = captures(implemented, /id="impl-(\w+)[^"]*-for-/g).filter((name) => !COMPILER_TRAITS.includes(name));
  return [
    ...members.map((member) => `${item}::${member.replace('.field.', '.')}`),
    ...traits.map((name) => `${item} implements ${name}`),
  ];
}

/** @returns {string[]} */
export function rustNames() {
  execFileSync('cargo', ['doc', '--quiet', '--no-deps', '--package', 'footlight', '--all-features', '--target', TARGET], {
    env: { ...process.env, RUSTDOCFLAGS: '-D warnings' },
    stdio: 'inherit',
  });
  const folder = `${process.env.CARGO_TARGET_DIR ?? 'target'}/${TARGET}/doc/footlight`;
  const index = readFileSync(`${folder}/all.html`, 'utf8');
  return [...index.matchAll(/<li><a href="([\w/]+\.\w+\.html)">([\w:]+)<\/a>/g)].flatMap(([, page, item]) => [
    item,
    ...membersOf(item, readFileSync(`${folder}/${page}`, 'utf8')),
  ]);
}
