// What goes with a room in play. It lies over the picture's frame, in the bars beside it on a phone
// that is turned, or on the apron below it.
export const HUD = /* css */ `
.hud { container: hud / size; position: absolute; inset: 0; pointer-events: none; }
.tool .label { display: none; }
.held { touch-action: none; }
.score { display: flex; gap: .7em; white-space: nowrap; }
.score div { display: flex; align-items: baseline; gap: .3em; }
.score dt { font-size: .82em; color: var(--soft); }
.score dd { color: var(--lamp); }
@media (hover: none) { .names-keys { display: none; } }

.advice {
  position: absolute; inset: auto 0 .2em; display: flex; align-items: center; gap: .7em; margin: auto; width: fit-content; max-width: 96%;
  padding: .15em .8em; font-size: max(14px, .9em); color: var(--ink); background: var(--paper); border-radius: .25em; box-shadow: .15em .2em 0 #0008;
}
.advice button { margin-right: -.6em; color: var(--paper); background: var(--velvet); border-color: var(--velvet); }
@media (pointer: fine) { .advice button { min-height: 1.6em; padding-block: 0; } }

.verdict {
  position: absolute; top: 14%; left: 50%; translate: -50%; display: grid; gap: .5em; width: max-content; min-width: 17em; max-width: 96%; padding: .7em 1.3em 1.1em;
  background: linear-gradient(#2e1f45, #1b142e); border: 1px solid var(--gold); border-radius: .4em;
  box-shadow: inset 0 0 0 .3em #1b142e, inset 0 0 0 calc(.3em + 1px) #c9a15a55, .4em .5em 0 #0007;
  animation: appear .35s .3s both;
}
.verdict h2 { display: flex; align-items: center; justify-content: center; gap: .4em; font-size: 1.7em; }
.verdict h2 svg { width: 1em; height: 1em; }
.figures { display: flex; justify-content: space-evenly; gap: 1.2em; text-align: center; }
.figures dt { font-size: .82em; color: var(--soft); }
.figures dd { font-size: 1.35em; }
.verdict .group { grid-auto-flow: column; grid-auto-columns: 1fr; gap: .6em; }
.verdict .plain { padding-inline: .5em; }
.verdict .primary { padding: 0; font-size: 1em; }

@container theatre (width >= 600px) {
  .tools { position: absolute; inset: .2em .4em auto; display: flex; justify-content: space-between; }
  .toolset { display: flex; gap: .25em; }
  .score {
    position: absolute; top: .2em; left: calc(3 * var(--tool) + 1.4em); padding: .05em .7em;
    background: #1b142e; border: 1px solid #c9a15a88; border-radius: 1em;
  }
  .placard {
    position: absolute; bottom: 0; left: 50%; translate: -50%; display: flex; align-items: baseline; gap: .8em; padding: .1em 1.2em;
    max-width: 90%; white-space: nowrap; color: var(--ink); background: var(--paper); border-radius: .25em .25em 0 0;
    animation: pass 4s both;
  }
  .placard strong { overflow: hidden; text-overflow: ellipsis; }
  .placard span { font-size: .85em; color: var(--velvet); }
  .placard span:empty { display: none; }
  /* The signs are large enough to read, so these are for a screen reader alone. */
  .captions { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  @container hud (aspect-ratio <= 2.1) {
    /* A sign calls this button by its name. */
    .tool.held { width: auto; gap: .35em; padding: 0 .7em 0 .45em; border-radius: var(--tool); }
    .held .label { display: block; font-size: .82em; }
  }
  @container hud (aspect-ratio <= 2.4) { .desk:has(.advice) .placard { clip-path: inset(50%); } }
  @container hud (aspect-ratio > 2.1) {
    .desk { --bar: min((100cqw - 177.8cqh) / 2, 160px); --edge: calc((100cqw - 177.8cqh) / 2 - var(--bar)); }
    .desk { display: flex; flex-direction: column; gap: .5em; width: var(--bar); height: 100%; margin-left: var(--edge); padding: .6em 6px .6em 8px; }
    .tools {
      inset: 0 var(--edge) 0 auto; width: var(--bar); padding: 4px 6px; gap: 3px 4px;
      display: grid; grid-template-columns: repeat(auto-fit, minmax(44px, 1fr)); grid-auto-rows: minmax(0, 64px); align-content: center;
    }
    .toolset { display: contents; }
    .tools .tool { width: auto; min-height: 0; border-radius: .5em; }
    .score { position: static; flex-wrap: wrap; gap: 0 .6em; padding: 0; background: none; border: 0; }
    .score div { flex-wrap: wrap; }
    .advice { max-width: 172cqh; }
  }
  @container hud (aspect-ratio > 2.4) {
    .placard {
      position: static; translate: none; flex-direction: column-reverse; gap: 0; max-width: none; padding: 0;
      white-space: normal; color: var(--lamp); background: none; animation: none;
    }
    .placard span { font-size: 12px; color: var(--gold); }
    .captions {
      position: static; width: auto; height: auto; display: grid; gap: .5em; align-content: start; padding-top: .5em; clip-path: none; overflow: auto;
      font-size: 14px; line-height: 1.25; border-top: 1px solid #c9a15a55; pointer-events: auto; overflow-wrap: anywhere;
    }
    .captions:empty { display: none; }
    .tools { grid-template-columns: 1fr 1fr; gap: 6px 4px; }
    .toolset + .toolset > :last-child:nth-child(even) { grid-column: 1 / -1; }
    .tools .tool { flex-direction: column; gap: 2px; min-width: 0; }
    .tools svg { width: 22px; height: 22px; }
    .tool .label { display: block; font-size: 11px; line-height: 1.05; }
  }
}

@container theatre (width < 600px) {
  .hud { position: relative; grid-area: 2 / 1; border-top: 1px solid #c9a15a66; background: linear-gradient(#241733, var(--ink)); }
  .desk { display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto; gap: 3px 10px; height: 100%; padding: 4px 6px; }
  .placard { display: flex; flex-direction: column-reverse; padding-left: 4px; white-space: nowrap; }
  .placard strong { font-weight: normal; color: var(--lamp); overflow: hidden; text-overflow: ellipsis; }
  .placard span { display: none; }
  .score { align-self: end; padding-right: 4px; }
  .captions { grid-area: 2 / 1 / 3 / 3; display: flex; flex-direction: column; gap: .3em; padding: 0 4px; overflow: auto; font-size: 14px; text-align: center; pointer-events: auto; }
  .captions::before, .captions::after { content: ''; margin: auto; }
  .captions p { text-wrap: balance; }
  .tools { grid-area: 3 / 1 / 4 / 3; display: flex; gap: 4px; }
  .toolset { display: contents; }
  .tools .tool { flex: 1; width: auto; min-width: 0; border-radius: .5em; }
  .advice { position: static; grid-area: 2 / 1 / 3 / 3; align-self: stretch; justify-content: space-between; width: auto; max-width: none; margin: 0; padding-inline: .7em 1em; box-shadow: none; }
  .verdict { top: auto; bottom: 4px; width: calc(100% - 12px); max-width: none; gap: .2em; padding: .4em 1em .8em; }
  .verdict h2 { font-size: 1.35em; }

  @container hud (width < 350px) and (height < 260px) { .tools .spare { display: none; } }
  /* The page has left room for the buttons alone, so the words go over the picture's foot. */
  @container hud (height < 120px) {
    .desk { grid-template: 1fr / minmax(0, 1fr) auto; align-items: center; padding-block: 3px; }
    .placard { display: none; }
    .tools { grid-area: 1 / 1; }
    .score { grid-area: 1 / 2; flex-direction: column; gap: 0; align-self: center; }
    .captions { position: absolute; inset: auto 0 100%; display: block; background: #120d1fb0; pointer-events: none; animation: pass 10s both; }
    .advice { position: absolute; grid-area: auto; inset: auto 4px 100%; }
  }
  @container hud (height >= 260px) {
    .desk { gap: 10px; padding: 10px 12px 12px; }
    .placard strong { font-size: 1.25em; }
    .placard span { display: block; font-size: 13px; color: var(--gold); }
    .score { font-size: 1.15em; }
    .captions { gap: .7em; font-size: 1.05em; border-top: 1px solid #c9a15a44; }
    .advice { align-self: center; min-height: 64px; max-height: 100%; padding-block: .5em; font-size: 1em; }
    .desk:has(.advice) .captions p { visibility: hidden; }
    .tools { flex-direction: column; gap: 8px; }
    .toolset { display: flex; gap: 8px; }
    .tools .tool { flex-direction: column; gap: 2px; height: clamp(52px, 18cqh, 68px); }
    .tools svg { width: 24px; height: 24px; }
    .tool .label { display: block; font-size: 12px; line-height: 1.1; }
    .verdict { inset: 8px; translate: none; width: auto; align-content: space-evenly; padding: 1em 1.4em; pointer-events: auto; }
    .verdict h2 { font-size: 2em; }
    .verdict button { min-height: 52px; }
  }
}

@keyframes pass { 0%, 100% { opacity: 0; visibility: hidden; } 8%, 90% { opacity: 1; visibility: visible; } }
@keyframes appear { from { opacity: 0; visibility: hidden; } }
`;
