import { assertDeltaTime, directorError } from '@directors/kit';
import * as z from 'zod/mini';
import type { PlayerOptions, UIDirector } from './api/director';
import type { Screen } from './api/screen';
import type { Audience, Hub } from './audience';
import { Herald } from './herald';
import { argument, baselineSchema, nameSchema } from './requests';
import { createScreen } from './screen';
import { ScreenCore, type ScreenSetup } from './screen-core';

const optionsSchema = z.strictObject({
  baseline: z.optional(baselineSchema),
  lastRevision: z.optional(z.int().check(z.nonnegative())),
});

interface Lists {
  readonly cores: readonly ScreenCore[];
  readonly screens: readonly Screen[];
}

/** A Director's players and their screens. */
export class Roster {
  private readonly members = new Map<string, { readonly core: ScreenCore; readonly screen: Screen }>();
  /** Listed when next asked for, so that a player's coming or going costs the same among thousands. */
  private listed: Lists | undefined;
  /** The highest revision of any player who has left, so that one who returns never sees a number again. */
  private retiredRevision = 0;
  private serial = 0;
  private disposing = false;

  constructor(
    private readonly hub: Hub,
    private readonly audience: Audience,
    private readonly shared: Omit<ScreenSetup, 'herald' | 'lastRevision'>,
  ) {}

  get screens(): readonly Screen[] {
    return (this.listed ?? this.list()).screens;
  }

  private get cores(): readonly ScreenCore[] {
    return (this.listed ?? this.list()).cores;
  }

  get(player: string): Screen | undefined {
    return this.members.get(player)?.screen;
  }

  add(player: string, options: PlayerOptions, director: UIDirector): Screen {
    if (this.disposing) throw directorError('disposed', 'This Director was disposed. Create a new one.');
    if (this.members.has(argument(nameSchema, player, 'player'))) {
      throw directorError(
        'duplicate-player',
        `"${player}" has a screen already. Use getPlayer(), or remove the player first.`,
      );
    }
    const { baseline, lastRevision = 0 } = argument(optionsSchema, options, 'options');
    const { mode = this.shared.baseline.mode, cursor = this.shared.baseline.cursor } = baseline ?? {};
    const core = new ScreenCore({
      ...this.shared,
      herald: new Herald(player, ++this.serial, this.hub, this.audience),
      baseline: { mode, cursor },
      lastRevision: Math.max(lastRevision, this.retiredRevision),
    });
    const screen = createScreen(core, director, () => {
      if (!core.disposed) this.remove(player);
    });
    this.members.set(player, { core, screen });
    this.hub.batch(() => this.announce('playerAdded', player));
    return screen;
  }

  remove(player: string): boolean {
    const core = this.members.get(player)?.core;
    if (!core) return false;
    this.hub.batch(() => {
      core.run(() => core.reset());
      core.disposed = true;
      this.retiredRevision = Math.max(this.retiredRevision, core.presentations.lastRevision);
      this.members.delete(player);
      this.announce('playerRemoved', player);
      core.herald.closeLast();
    });
    return true;
  }

  update(dtSeconds: number): void {
    const { hub, cores } = this;
    hub.assertLive();
    assertDeltaTime(dtSeconds);
    hub.hold();
    try {
      for (let index = 0; index < cores.length; index++) (cores[index] as ScreenCore).update(dtSeconds);
    } finally {
      hub.release();
    }
  }

  dispose(): void {
    const { cores } = this;
    this.disposing = true;
    this.hub.batch(() => {
      for (const { herald } of cores) this.remove(herald.player);
    });
    // Inside a listener the closing events are still waiting, and the hub is about to drop them.
    for (const { herald } of cores) herald.close();
    this.hub.dispose();
  }

  private list(): Lists {
    const members = [...this.members.values()];
    this.listed = {
      cores: members.map(({ core }) => core),
      screens: Object.freeze(members.map(({ screen }) => screen)),
    };
    return this.listed;
  }

  private announce(name: 'playerAdded' | 'playerRemoved', player: string): void {
    const payload = { player };
    this.listed = undefined;
    this.hub.invalidate();
    this.audience.tellObservers(name, payload);
    this.audience.tell(name, payload);
  }
}
