// The element's box, its buttons, and the messages that stand in for the game.
//
// Under 600 px wide the picture has an apron below it. That is 164 px high, unless the page gives
// the element a height.
export const BASE = /* css */ `
:host { display: block; width: 100%; }
:host([hidden]) { display: none; }
* { box-sizing: border-box; }

.theatre {
  all: initial;
  --ink: #120d1f; --paper: #f3e6c8; --lamp: #ffd27a; --gold: #c9a15a; --velvet: #8e1f35; --soft: #d9ccb4;
  container: theatre / inline-size;
  isolation: isolate; overflow: hidden;
  display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  width: 100%; height: 100%; max-height: inherit; border-radius: inherit; visibility: inherit;
  background: var(--ink); color: var(--paper); color-scheme: dark; direction: ltr;
  font-family: Georgia, 'Noto Serif', 'Noto Serif KR', 'Noto Serif CJK KR', serif;
  font-variant-numeric: lining-nums tabular-nums; line-height: 1.3; word-break: keep-all;
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent;
}
.frame {
  --tool: 1.9em;
  position: relative; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0; border-radius: inherit;
  font-size: clamp(14px, 1.75cqw, 26px);
}
.stage, .message { grid-area: 1 / 1; width: 100%; height: 100%; min-height: 0; aspect-ratio: 16 / 9; }
.stage { display: block; cursor: none; outline: none; }
[data-held] .stage { cursor: auto; }
.frame:has(.stage:focus-visible)::after {
  content: ''; position: absolute; inset: 0; border: 1px solid var(--gold); border-radius: inherit; pointer-events: none;
}
.layer { display: contents; }
.live { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
h2, h3, p, ul, dl, dd { margin: 0; }
h2, h3 { font-weight: normal; color: var(--lamp); }
dl:empty { display: none; }

/* For a moment it takes the second tap of a double one. */
.shield { position: absolute; width: 56px; height: 56px; margin: -28px; touch-action: manipulation; visibility: hidden; animation: shield .5s; }

.message {
  display: flex; flex-direction: column; align-items: center; gap: .7em; padding: 1em 10%; overflow: auto;
  text-align: center; overflow-wrap: anywhere; -webkit-user-select: text; user-select: text;
  background:
    radial-gradient(ellipse 55% 75% at 50% 55%, #2a1020c0, #120d1fe0),
    repeating-linear-gradient(90deg, #4a0f20, var(--velvet) 3.5%, #4a0f20 6.25%);
}
.message > :first-child { margin-top: auto; }
.message > :last-child { margin-bottom: auto; }
.message strong { font-size: 1.5em; font-weight: normal; color: var(--lamp); }
.message div { display: flex; flex-wrap: wrap; justify-content: center; gap: .6em; }
.message .primary { font-size: 1em; }
.message details { font-size: max(12px, .8em); color: var(--soft); }
.message summary { padding: .4em; cursor: pointer; }
.loading strong { animation: breathe 1.4s ease-in-out infinite alternate; }

button, .row {
  display: flex; flex: none; align-items: center; justify-content: center; gap: .6em; min-height: 2.3em; padding: .2em .9em;
  font: inherit; color: inherit; background: #f3e6c80d; border: 1px solid #c9a15a66; border-radius: .25em;
  cursor: pointer; touch-action: manipulation; pointer-events: auto; outline: none;
}
button:focus, .row:focus-within { outline: 2px solid var(--lamp); outline-offset: 1px; }
.primary {
  padding: .4em 1.8em; font-size: 1.25em; color: var(--ink); border-color: #fff6dd;
  background: linear-gradient(#ffe3a6, #e9b45c); box-shadow: 0 .18em 0 #0008;
}
.primary:focus { outline-offset: 3px; }
.tool { width: var(--tool); min-height: var(--tool); padding: 0; border-radius: 50%; border-color: var(--gold); background: #1b142e; color: var(--lamp); }
.tool[aria-disabled='true'] { color: #c9a15a66; border-color: #c9a15a44; cursor: default; }
.tool:not([aria-disabled='true']):active { color: var(--ink); background: var(--lamp); }
svg { flex: none; width: 1.25em; height: 1.25em; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.star { fill: var(--lamp); stroke: var(--lamp); stroke-width: 1; }
.rose { stroke: #8fcf8a; stroke-width: 1.6; }
.rose path + path { fill: #f0565b; stroke: #7a1226; stroke-width: 1.2; }
.missed, .missed path + path { fill: none; stroke: #f3e6c840; stroke-width: 1.2; }

@media (hover: hover) {
  button:not([aria-disabled='true']):hover, .row:hover { border-color: var(--lamp); }
  .plain:hover, .row:hover, .room:hover { background-color: #4a3548; }
  .primary:hover { background: linear-gradient(#fff0c9, var(--lamp)); }
}
@media (pointer: coarse) {
  .frame { --tool: max(1.9em, 40px); }
  button, .row { min-height: max(2.3em, 44px); }
}
@container theatre (width < 600px) {
  .frame { --tool: 44px; grid-template-rows: minmax(0, 56.25cqw) minmax(52px, 1fr); font-size: clamp(14px, 4cqw, 16px); }
  .frame::before { content: ''; grid-area: 2 / 1; height: 164px; max-height: 100%; }
  /* WebKit would take a share of the whole frame, apron and all. */
  .stage { height: auto; align-self: stretch; }
  .message { grid-area: 1 / 1 / 3; aspect-ratio: auto; contain: size; }
  button, .row { min-height: 44px; }
}

@keyframes shield { from, to { visibility: visible; } }
@keyframes breathe { to { opacity: .55; } }
@media (prefers-reduced-motion: reduce) { .loading strong { animation: none; } }
`;
