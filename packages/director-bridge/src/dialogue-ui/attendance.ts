import type { DialogueDirector, DialogueEvents } from '@directors/dialogue-director';

/** A conversation that a player is in. */
export interface Attended {
  readonly sessionId: string;
  /** False if the player only watches. */
  readonly owns: boolean;
}

/** Follows the conversations that one player is in. Each call that returns a boolean says if that concerned them. */
export class Attendance {
  /** Oldest first. */
  private sessions: Attended[] = [];

  constructor(
    private readonly dialogue: DialogueDirector,
    private readonly player: string,
  ) {
    this.recount();
  }

  /** The newest of the player's own, or else the newest that they watch. */
  get current(): Attended | undefined {
    return this.sessions.findLast(({ owns }) => owns) ?? this.sessions.at(-1);
  }

  /** Starts afresh from the Director, as after a load. */
  recount(): void {
    this.sessions = this.dialogue
      .getConversations(this.player)
      .filter(({ view }) => view)
      .map(({ sessionId, player }) => ({ sessionId, owns: player === this.player }));
  }

  notice({ sessionId, player, audience }: DialogueEvents['viewChanged']): boolean {
    const owns = player === this.player;
    if (!owns && !audience.includes(this.player)) return this.leave(sessionId);
    if (!this.has(sessionId)) this.sessions.push({ sessionId, owns });
    return true;
  }

  leave(sessionId: string): boolean {
    if (!this.has(sessionId)) return false;
    this.sessions = this.sessions.filter((session) => session.sessionId !== sessionId);
    return true;
  }

  private has(sessionId: string): boolean {
    return this.sessions.some((session) => session.sessionId === sessionId);
  }
}
