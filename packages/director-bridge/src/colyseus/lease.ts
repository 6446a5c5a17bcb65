import { matchMaker } from '@colyseus/core';

const HELD = 'held';
const REVOKED = 'revoked';

/**
 * The right to run a room and write its save. Colyseus alone would let two copies of a room open, by a race or by a
 * client that asks for one, and they would overwrite each other.
 */
export class Lease {
  private readonly key: string;
  private readonly holder: string;

  constructor(roomType: string, room: string, roomId: string) {
    this.key = `directors:lease:${roomType}:${room}`;
    this.holder = `${matchMaker.processId}:${roomId}`;
  }

  /** Each claimant writes before it reads, so of two at once at least one sees the other and gives way. */
  async acquire(): Promise<boolean> {
    const { presence } = matchMaker;
    await presence.hset(this.key, this.holder, HELD);
    for (const [rival, state] of Object.entries(await presence.hgetall(this.key))) {
      if (rival === this.holder || state !== HELD) continue;
      const [processId = ''] = rival.split(':');
      if (processId === matchMaker.processId || (await matchMaker.healthCheckProcessId(processId))) return false;
      // Its process may only have stalled, and must find this when it wakes.
      await presence.hset(this.key, rival, REVOKED);
    }
    return true;
  }

  /** Says whether it still holds. If Redis has restarted and forgotten it, it is claimed again. */
  async renew(): Promise<boolean> {
    const state = await matchMaker.presence.hget(this.key, this.holder);
    return state ? state === HELD : this.acquire();
  }

  async release(): Promise<void> {
    await matchMaker.presence.hdel(this.key, this.holder);
  }
}
