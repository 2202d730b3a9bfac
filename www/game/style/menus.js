// The menus and notices. A notice takes its room from the menu, so that it covers no control.
export const MENUS = /* css */ `
.front { container: front / size; position: absolute; inset: 0; display: flex; flex-direction: column; pointer-events: none; }
.front:has(.menu:not(.title, .ending, .story)) { background: #120d1fb0; pointer-events: auto; }
.menu { flex: 1; display: flex; min-height: 0; padding: .6em; }
.card {
  display: flex; flex-direction: column; margin: auto; width: 26em; max-width: 100%; max-height: 100%; padding: .9em .4em .4em; text-align: center;
  background: linear-gradient(#2e1f45, #1b142e); border: 1px solid var(--gold); border-radius: .4em;
  box-shadow: inset 0 0 0 .3em #1b142e, inset 0 0 0 calc(.3em + 1px) #c9a15a55, .4em .5em 0 #0007;
}
.head { flex: none; position: relative; margin: 0 1em .3em; }
.head .tool { position: absolute; top: 0; left: 0; }
.head h2 { display: flex; align-items: center; gap: .7em; font-size: 1.6em; }
.head h2::before, .head h2::after { content: ''; flex: 1; height: 1px; background: linear-gradient(90deg, transparent, var(--gold)); }
.head h2::after { scale: -1 1; }
.head:has(.tool) { min-height: var(--tool); }
.head:has(.tool) h2 { margin-inline: calc(var(--tool) * .7); }
.notes { display: grid; gap: .3em; font-size: max(13px, .88em); color: var(--soft); text-wrap: balance; }
.groups { display: grid; gap: .6em; align-content: start; padding: .4em 1em .9em; overflow: auto; overscroll-behavior: contain; scrollbar-width: thin; scrollbar-color: var(--gold) transparent; }
.group { display: grid; gap: .35em; align-content: start; }
.row { text-align: left; }
.row .label { flex: 1; }
.detail { color: var(--lamp); white-space: nowrap; }
input { width: 42%; height: 2em; margin: 0; accent-color: var(--lamp); cursor: pointer; outline: none; }
input + .detail { width: 2.7em; text-align: right; }

.pause .group + .group { grid-template-columns: 1fr 1fr; }
.finished .group { grid-auto-flow: column; grid-auto-columns: 1fr; gap: .6em; }
.finished .primary { padding-inline: .5em; }
.pause .group + .group > :last-child:nth-child(odd) { grid-column: 1 / -1; }
.controls .card { width: 52em; }
.controls .group, .reference { grid-template-columns: repeat(auto-fit, minmax(min(15em, 100%), 1fr)); }
.reference { display: grid; gap: .6em 1.5em; font-size: max(13px, .88em); text-align: left; color: var(--soft); }
.reference dt { color: var(--lamp); }
@media (pointer: coarse) { .reference { order: -1; } }

.title .card { position: absolute; top: 49%; left: 50%; translate: -50%; width: max-content; padding: 0; background: none; border: 0; box-shadow: none; }
.title .head { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.title .group, .ending .group { display: flex; flex-wrap: wrap; justify-content: center; gap: .5em; }
.title .plain { background-color: #1b142ee6; }
.ending .card { margin-top: 1.4cqw; width: 30em; padding-top: .6em; }
.ending .primary, .finished .primary { font-size: 1em; }
.story .card { margin: auto 0 0 auto; width: auto; padding: 0; background: none; border: 0; box-shadow: none; }
.story .head { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.story .groups { padding: 4px; }
.story .plain { background-color: #1b142ee6; }

.notices { flex: none; display: flex; justify-content: center; max-height: 40%; }
.notice {
  display: flex; align-items: start; gap: .8em; max-width: min(46em, 172cqh); margin: .5em .5em 0; padding: .5em .5em .5em 1em; font-size: max(13px, .8em);
  color: var(--ink); background: var(--paper); border-radius: .3em; box-shadow: .2em .3em 0 #0008; pointer-events: auto;
  -webkit-user-select: text; user-select: text; overflow-wrap: anywhere;
}
.notice > div { align-self: stretch; align-content: safe center; overflow: auto; }
.notice ul { padding-left: 1.2em; }

@container theatre (width >= 600px) {
  /* In play it keeps clear of the tools, and a map's notes of its hero, who mostly starts at the left. */
  .notices:only-child { margin: var(--tool) max(0px, 50cqw - 88.9cqh) 0; }
  .notices:only-child:has(li) { justify-content: end; }
  .notices:only-child .notice:has(li) { max-width: 32em; }
}
@container front (height < 400px) and (width > 480px) {
  .menu { padding: .3em; }
  .card { padding-top: .6em; }
  .head h2 { font-size: 1.35em; }
  .pause .card { width: 36em; }
  .pause .group + .group { grid-template-columns: repeat(3, 1fr); }
  .pause .group + .group > :last-child:nth-child(odd) { grid-column: auto; }
  .pause .group + .group > :last-child:nth-child(3n + 1) { grid-column: 1 / -1; }
  .pause .group + .group > :last-child:nth-child(3n + 2) { grid-column: span 2; }
  .settings .card { width: 32em; }
}
@container theatre (width < 600px) {
  .menu { padding: .3em; }
  .head { margin-inline: .5em; }
  .head h2 { min-height: 36px; font-size: 1.45em; }
  .head:has(.tool) h2 { min-height: var(--tool); }
  .groups { padding-inline: .5em; }
  .plain, .row { padding-inline: .6em; }
  input { width: 38%; }
  .notices { max-height: min(40%, 56.25cqw); }
  .title, .ending { padding: 0; }
  .title .card, .ending .card {
    position: static; translate: none; justify-content: center; width: 100%; min-height: min(100%, 100cqh - 56.25cqw); margin: auto 0 0;
  }
  .ending .card { border-radius: 0; }
  .ending .head h2 { font-size: 1.25em; }
  .title .groups { gap: .8em; padding-block: .5em; }
  .title .group + .group { flex-wrap: nowrap; gap: 4px; font-size: 14px; line-height: 1.1; }
  .title .plain { flex: 0 1 auto; padding-inline: .5em; }
  @container front (aspect-ratio < .8) {
    .title .groups { gap: 1.1em; }
    .title .group { display: grid; grid-template-columns: min(20em, 100%); }
    .title .group + .group { grid-template-columns: repeat(2, min(9.7em, 49%)); gap: .6em; font-size: 1em; }
    .title .group + .group > :last-child:nth-child(odd) { grid-column: 1 / -1; }
    .title button { min-height: 50px; }
  }
}
`;
