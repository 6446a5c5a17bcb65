import assert from 'node:assert/strict';
import { Client } from '@colyseus/sdk';
import { joinGame } from '@directors/director-bridge/colyseus/client';
import { createUIDirector } from '@directors/ui-director';

/** One connected client. */
export interface Player {
  /** Acts once. It resolves when the answer has come and been checked. */
  act(): Promise<void>;
  update(dtSeconds: number): void;
  leave(): void;
}

/** Plays the conversation. An action is done when the server's next view is on the client's screen. */
export async function joinDirectors(address: string, room: string): Promise<Player> {
  const screen = createUIDirector().addPlayer('me');
  const online = joinGame({ screen, address, room });
  assert.deepEqual(await online.ready, { ok: true });
  let steps = 0;
  let answered: (() => void) | undefined;
  screen.on('presentationChanged', ({ presentationId }) => {
    // A view with no entries is the client's prediction, and not yet the answer.
    if (presentationId === 'dialogue' && screen.get('dialogue')?.view.entries?.length) answered?.();
  });
  return {
    async act(): Promise<void> {
      await new Promise<void>((resolve) => {
        answered = resolve;
        screen.navigate('confirm');
      });
      const turns = 1 + Math.floor(++steps / 2);
      assert.equal(screen.get('dialogue')?.view.text, `That makes ${turns} turns of the lamp.`);
    },
    update: online.update,
    leave: online.dispose,
  };
}

/** Sends a message as long as an action. It is done when that has come back. */
export async function joinEcho(address: string, room: string): Promise<Player> {
  const joined = await new Client(address).joinOrCreate('echo', { room });
  joined.reconnection.enabled = false;
  let steps = 0;
  let answered: ((text: string) => void) | undefined;
  joined.onMessage(0, (text: string) => answered?.(text));
  return {
    async act(): Promise<void> {
      const text = String(++steps).padEnd(150);
      const answer = new Promise<string>((resolve) => {
        answered = resolve;
      });
      joined.send(0, text);
      assert.equal(await answer, text);
    },
    update(): void {},
    leave: () => void joined.leave(),
  };
}
