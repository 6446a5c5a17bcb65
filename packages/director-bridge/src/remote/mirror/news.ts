import { type EventHub, type Json, jsonEqual } from '@directors/kit';
import type { Bulletin, Cue } from '../bulletin';
import { LIMITS } from '../limits';
import type { MirrorEvents, RemoteHand } from './contract';

/** What a host tells beside presentations and players: the focus, shared values and cues. */
export class News {
  readonly shared = new Map<string, Json>();
  focus: RemoteHand['focus'] = null;

  /** In the order in which they were sent. One that waits for its revision holds back the rest. */
  private cues: Cue[] = [];

  constructor(private readonly hub: EventHub<MirrorEvents>) {}

  read(bulletin: Bulletin): void {
    const { focus } = bulletin;
    if (focus !== undefined && focus !== (this.focus?.targetId ?? null)) {
      this.focus = focus === null ? null : Object.freeze({ targetId: focus });
      this.hub.emit('focusChanged', { focus: this.focus });
    }
    this.readShared(bulletin);
    this.readCues(bulletin);
  }

  private readShared({ full, shared }: Bulletin): void {
    if (full) {
      const present = new Set(shared?.map(({ key }) => key));
      for (const key of this.shared.keys()) if (!present.has(key)) this.share(key, undefined);
    }
    for (const { key, value } of shared ?? []) this.share(key, value);
  }

  private share(key: string, value: Json | undefined): void {
    if (jsonEqual(this.shared.get(key), value)) return;
    if (value === undefined) this.shared.delete(key);
    else this.shared.set(key, value);
    this.hub.commit('sharedChanged', value === undefined ? { key } : { key, value });
  }

  private readCues({ welcome, cues, revision }: Bulletin): void {
    // Revisions of an earlier epoch may have been another server's.
    if (welcome) this.cues = [];
    for (const cue of cues ?? []) this.cues.push(cue);
    for (let next = this.cues[0]; next; next = this.cues[0]) {
      if (next.revision <= revision) this.hub.emit('cue', next);
      else if (this.cues.length <= LIMITS.waitingCues) return;
      else this.hub.emit('warning', { reason: 'too-many-cues', rolledBack: false });
      this.cues.shift();
    }
  }
}
