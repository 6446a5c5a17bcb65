import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS } from '@directors/director-bridge';
import { createFileStore } from '@directors/director-bridge/file-store';
import { expect, onTestFinished, test } from 'vitest';
import { createLighthouse } from './support/lighthouse';

async function setUp() {
  const parent = await mkdtemp(join(tmpdir(), 'directors-saves-'));
  onTestFinished(() => rm(parent, { recursive: true }));
  const folder = join(parent, 'saves');
  return { parent, folder, file: join(folder, 'save-one.json'), store: createFileStore(folder) };
}

test('a slot is written, listed, read and removed, in the order of the calls', async () => {
  const { store, folder } = await setUp();
  expect([await store.list(), (await store.read('one')).reason]).toEqual([{ ok: true, slots: [] }, 'not-found']);
  const writes = [1, 2, 3, 3].map((n) => store.write('one', { n }));
  expect(await store.read('one')).toEqual({ ok: true, data: { n: 3 }, recovered: false });
  expect(await Promise.all(writes)).toMatchObject(writes.map(() => ({ ok: true })));
  expect((await store.read('one', { previous: true })).data).toEqual({ n: 2 });
  expect((await store.list()).slots).toEqual(['one']);
  await store.remove('one');
  expect(await readdir(folder)).toEqual([]);
});

test('a cut-off file gives way to the previous save, and never takes its place', async () => {
  const { store, file } = await setUp();
  await store.write('one', { n: 1 });
  await writeFile(file, '{"n":');
  expect((await store.read('one')).reason).toBe('damaged-save');
  for (const n of [2, 3]) await store.write('one', { n });
  await writeFile(file, '');
  expect(await store.read('one')).toEqual({ ok: true, data: { n: 2 }, recovered: true });
  await store.write('one', { n: 4 });
  expect((await store.read('one', { previous: true })).data).toEqual({ n: 2 });
});

test('a file that an editor has saved again, with a byte-order mark and CRLF, reads the same', async () => {
  const { store, file } = await setUp();
  await store.write('one', { name: 'Zoë' });
  await writeFile(file, '\uFEFF{\r\n\t"name": "Zoë"\r\n}\r\n');
  expect((await store.read('one')).data).toEqual({ name: 'Zoë' });
});

test('any name is a slot of its own, inside the folder', async () => {
  const { store, parent } = await setUp();
  const slots = ['../up', 'One', 'one', 'one.previous', '%4f', '灯台 🕯', 'X'.repeat(LIMITS.slotNameBytes)];
  for (const n of [1, 2]) for (const slot of slots) await store.write(slot, { slot, n });
  for (const slot of slots) expect((await store.read(slot)).data.slot).toBe(slot);
  expect([(await store.list()).slots, await readdir(parent)]).toEqual([slots.toSorted(), ['saves']]);
  for (const slot of ['', 'X'.repeat(LIMITS.slotNameBytes + 1), '\ud800', undefined]) {
    await expect(store.write(slot, {})).rejects.toMatchObject({ code: 'invalid-slot' });
  }
});

test('a result or a promise, written by mistake, replaces no save', async () => {
  const { store } = await setUp();
  for (const mistake of [undefined, { ok: false }, Promise.resolve({})]) {
    await expect(store.write('one', mistake)).rejects.toMatchObject({ code: 'invalid-argument' });
  }
});

test('a game loads the previous save in place of a damaged one, but not of a newer one', async () => {
  const { store, file } = await setUp();
  const { game, lamp } = createLighthouse();
  for (const turns of [1, 2]) {
    lamp.state.turns = turns;
    await game.save(store, 'one');
  }
  expect([(await game.loadFrom(store, 'one')).recovered, lamp.state.turns]).toEqual([false, 2]);
  const text = await readFile(file, 'utf8');
  await writeFile(file, text.replace('"version":1', '"version":2'));
  expect([(await game.loadFrom(store, 'one')).reason, lamp.state.turns]).toEqual(['newer-version', 2]);
  await writeFile(file, text.replace('turns', 'burns'));
  expect([(await game.loadFrom(store, 'one')).recovered, lamp.state.turns]).toEqual([true, 1]);
});

test('a disk that fails is a refusal, and an autosave reports it', async () => {
  const { store, folder } = await setUp();
  await writeFile(folder, 'a file where the folder should be');
  const { game, errors } = createLighthouse();
  expect(await game.autosave(store)).toMatchObject({ ok: false, reason: 'store-failed' });
  expect(errors).toMatchObject([{ code: 'store-failed' }]);
});
