// The room chooser: a playbill for each act, in the colours of its set.
export const ROOMS = /* css */ `
.rooms .card { width: 60em; }
.rooms .groups { grid-template-columns: repeat(auto-fit, minmax(min(14.5em, 100%), 1fr)); gap: .9em .8em; }

.act { display: flex; flex-direction: column; padding-bottom: .3em; background: #120d1f99; border-radius: .4em; box-shadow: 0 0 0 1px var(--hue); }
.act-1 { --hue: #3f7a4d; --deep: #24492f; }
.act-2 { --hue: #1f7886; --deep: #124652; }
.act-3 { --hue: #a1601f; --deep: #5f3414; }
.act-4 { --hue: #6a6fae; --deep: #3a3c6e; }
.act-5 { --hue: #a82a45; --deep: #5e1428; }
.act-6 { --hue: #7b4a86; --deep: #43264d; }
.act h3 {
  position: sticky; top: -.4em; display: flex; align-items: center; gap: .6em; margin-bottom: .55em; padding: .4em .7em .25em;
  font-size: 1.1em; line-height: 1.15; text-align: left; color: #fff6dd; background: linear-gradient(var(--deep), var(--hue)); border-radius: .35em .35em 0 0;
}
/* A scalloped valance. */
.act h3::after {
  content: ''; position: absolute; inset: 100% 0 auto; height: .45em;
  background: radial-gradient(50% 100% at 50% 0, var(--hue) 94%, transparent) 0 0 / calc(100% / 14) 100%;
}
.act h3 > span { flex: 1; display: grid; }
.act small { font-size: max(12px, .72em); }
.emblem { width: 1.9em; height: 1.9em; stroke: var(--lamp); stroke-width: 1.4; }

.room { gap: .4em; min-height: max(2.3em, 36px); margin: 0 .3em; padding: .1em .4em .1em .3em; text-align: left; line-height: 1.15; background: none; border-color: transparent; }
.room:focus { outline-offset: -1px; }
.room[aria-current='true'] { background-color: #ffd27a1f; }
.number { flex: none; display: grid; place-content: center; width: 2em; height: 2em; margin-right: .2em; font-size: .78em; color: var(--soft); border: 1px solid var(--hue); border-radius: 50%; }
.done .number { color: #fff6dd; background: var(--hue); }
.words { flex: 1; display: grid; }
.room .detail { font-size: max(12px, .7em); color: var(--gold); white-space: normal; }
.tick { stroke: var(--soft); }

@media (pointer: coarse) { .room { min-height: 46px; } }
`;
