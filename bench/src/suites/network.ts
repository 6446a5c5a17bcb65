import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median, type Row } from '../measure.ts';
import { joinDirectors, joinEcho, type Player } from '../network/clients.ts';
import { percentile, play } from '../network/load.ts';
import { type Side, serve } from '../network/server.ts';

const ROOM_SIZE = 4;
const ROUNDS = 3;
const ROUND_SECONDS = 2;

// Each server is this same bundle in a process of its own, so that the clients do not share its thread.
const SERVER_FLAG = '--serve';
const [flag, side, folder] = process.argv.slice(2);
if (flag === SERVER_FLAG) await serve(side as Side, folder as string);

/** A server, and the clients that are on it. */
class Contender {
  readonly players: Player[] = [];
  private readonly side: Side;
  private readonly server: ChildProcess;
  private readonly address: Promise<string>;

  constructor(side: Side, saves: string) {
    this.side = side;
    this.server = fork(fileURLToPath(import.meta.url), [SERVER_FLAG, side, saves]);
    this.address = once(this.server, 'message').then(([address]) => address);
  }

  async fillTo(count: number): Promise<void> {
    const enter = this.side === 'echo' ? joinEcho : joinDirectors;
    while (this.players.length < count) {
      this.players.push(await enter(await this.address, `room-${Math.floor(this.players.length / ROOM_SIZE)}`));
    }
  }

  async liveBytes(): Promise<number> {
    this.server.send('memory');
    return (await once(this.server, 'message'))[0];
  }

  async stop(): Promise<void> {
    if (this.server.kill()) await once(this.server, 'exit');
  }
}

async function* latency(ours: Contender, echo: Contender, target?: number): AsyncIterable<Row> {
  const ourRounds: number[][] = [];
  const echoRounds: number[][] = [];
  // The first round warms both up.
  for (let round = 0; round <= ROUNDS; round++) {
    ourRounds.push(await play(ours.players, ROUND_SECONDS));
    echoRounds.push(await play(echo.players, ROUND_SECONDS));
  }
  for (const share of [0.5, 0.99]) {
    const figure = (rounds: number[][]): number => median(rounds.slice(1).map((round) => percentile(round, share)));
    yield {
      work: `Action to updated view, ${ours.players.length} clients, ${share * 100}th percentile`,
      unit: 'ns',
      ours: figure(ourRounds),
      peer: { name: 'Colyseus echo room', value: figure(echoRounds) },
      target: share === 0.99 ? target : undefined,
    };
  }
}

export default async function* network(): AsyncIterable<Row> {
  const saves = await mkdtemp(join(tmpdir(), 'directors-bench-'));
  const both = [new Contender('directors', saves), new Contender('echo', saves)] as const;
  const fillTo = (count: number): Promise<number[]> =>
    Promise.all(both.map((contender) => contender.fillTo(count).then(() => contender.liveBytes())));
  try {
    const [ourFew = 0, echoFew = 0] = await fillTo(52);
    yield* latency(...both);
    const [ourMany = 0, echoMany = 0] = await fillTo(500);
    yield* latency(...both, 1 / 2);
    const rooms = (500 - 52) / ROOM_SIZE;
    yield {
      work: `Server memory for a room of ${ROOM_SIZE} in conversation, with its sockets`,
      unit: 'bytes',
      ours: (ourMany - ourFew) / rooms,
      peer: { name: 'Colyseus echo room', value: (echoMany - echoFew) / rooms },
    };
  } finally {
    for (const { players } of both) for (const player of players) player.leave();
    await Promise.all(both.map((contender) => contender.stop()));
    await rm(saves, { recursive: true });
  }
}
