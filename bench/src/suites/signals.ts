import assert from 'node:assert/strict';
import { createSignalBus, type SignalDefinitions } from '@directors/signal-bus';
import EventEmitter2 from 'eventemitter2';
import * as z from 'zod/mini';
import { type Row, race } from '../measure.ts';

const BURST = 100;

async function publishing(work: string, others: number, schema: z.ZodMiniType | null, target?: number): Promise<Row> {
  const names = Array.from({ length: others }, (_, i) => `group${i}.happened`);
  const signals: SignalDefinitions = {
    ...Object.fromEntries(names.map((name) => [name, null])),
    'quest.updated': schema,
  };
  const bus = createSignalBus({ signals });
  const emitter = new EventEmitter2({ wildcard: true });
  const heard = { ours: 0, peer: 0 };
  for (const name of names) {
    bus.listen(name, () => assert.fail(name));
    emitter.on(name, () => assert.fail(name));
  }
  bus.listen('quest.*', () => heard.ours++);
  emitter.on('quest.*', () => heard.peer++);

  const payload = schema ? { id: 'lamp' } : undefined;
  const ours = (): void => {
    for (let i = 0; i < BURST; i++) bus.publish('quest.updated', payload);
  };
  const run = (): void => {
    for (let i = 0; i < BURST; i++) emitter.emit('quest.updated', payload);
  };
  ours();
  run();
  assert.deepEqual(heard, { ours: BURST, peer: BURST });
  return race({ work, ours, peer: { name: 'eventemitter2', run }, target, operations: BURST });
}

/** Publishing beside eventemitter2, which validates nothing. */
export default async function* signals(): AsyncIterable<Row> {
  yield publishing('Publish to one wildcard listener', 10, null, 5);
  yield publishing('The same among 1,000 signals', 1000, null);
  yield publishing('The same with a payload checked by zod', 10, z.object({ id: z.string() }), 5);
}
