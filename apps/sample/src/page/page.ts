import { createIndexedDBStore } from '@directors/director-bridge/indexeddb-store';
import type { HostModule } from './host';
import { inspectOnKey } from './inspector';
import { type Fixtures, Run } from './run';
import type { Session } from './session';
import { loadSettings } from './settings';
import { Sound } from './sound';
import { createLightning } from './weather';

/** A hidden tab draws no frames. Its first one afterwards counts as no longer than this. */
const LONGEST_FRAME = 0.25;

/** What the address chose. */
export interface PageOptions {
  readonly root: HTMLElement;
  readonly engine: HostModule;
  /** Called at first, and on each return to the main menu. */
  openSession(): Session | Promise<Session>;
}

/** Plays a run frame by frame, until the player leaves it for the main menu. */
async function play(session: Session, fixtures: Fixtures): Promise<void> {
  const run = new Run(session, fixtures);
  const left = new AbortController();
  const lightning = createLightning(() => fixtures.sound.thunder());
  await run.open(() => left.abort());
  inspectOnKey(session.inspected, left.signal);
  let last = performance.now();
  while (!left.signal.aborted) {
    const now = await new Promise(requestAnimationFrame);
    const dt = Math.max(0, Math.min((now - last) / 1000, LONGEST_FRAME));
    last = now;
    run.frame(now / 1000, dt, lightning(dt));
  }
  run.dispose();
}

/** Shows the game, one run after another. */
export async function runPage({ root, engine, openSession }: PageOptions): Promise<never> {
  const store = createIndexedDBStore('widows-candle');
  const fixtures = { root, engine, store, settings: await loadSettings(store), sound: new Sound() };
  for (;;) await play(await openSession(), fixtures);
}
