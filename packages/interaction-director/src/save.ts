import {
  damagedSave,
  deepFreeze,
  type LoadRefusal,
  type PreparedLoad,
  readSave,
  refuse,
  type SaveData,
  type SaveFormat,
  writeSave,
} from '@directors/kit';
import * as z from 'zod/mini';
import type { Effort } from './acting/effort';
import type { InteractionLoadReport, InteractionSaveState, SavedTarget } from './api/saves';
import { Ledger } from './ledger';
import { idSchema } from './schemas';
import { Visits } from './visits';
import type { World } from './world';

const usageSchema = z.object({
  interactionId: idSchema,
  player: z.nullable(idSchema),
  spent: z.int().check(z.gte(0)),
  cooldown: z.number().check(z.gte(0)),
});

const FORMAT: SaveFormat<InteractionSaveState> = {
  format: 'directors/interaction',
  schema: z.object({
    targets: z.array(
      z.object({ id: idSchema, enabled: z.nullable(z.boolean()), consumed: z.boolean(), usage: z.array(usageSchema) }),
    ),
    entered: z.array(z.object({ player: idSchema, targetId: idSchema, interactionId: idSchema })),
  }),
};

/** Names the first target or account that is listed twice, since either entry could be the true one. */
function findRepeat(targets: readonly SavedTarget[]): string | undefined {
  const seen = new Set<string>();
  for (const { id, usage } of targets) {
    for (const key of [[id], ...usage.map(({ interactionId, player }) => [id, interactionId, player])]) {
      const name = JSON.stringify(key);
      if (seen.has(name)) return name;
      seen.add(name);
    }
  }
  return undefined;
}

function reportOn(world: World, saved: readonly SavedTarget[]): InteractionLoadReport {
  const keptAside = saved.flatMap(({ id: targetId, usage }): InteractionLoadReport['keptAside'] => {
    const target = world.targets.get(targetId);
    if (!target) return [{ targetId }];
    const unknown = new Set(usage.map(({ interactionId }) => interactionId));
    for (const { interactionId } of target.options) unknown.delete(interactionId);
    return [...unknown].map((interactionId) => ({ targetId, interactionId }));
  });
  return deepFreeze({ keptAside });
}

/** Writes what every id has spent, registered or not. */
export function save({ ledger, visits }: World): SaveData<InteractionSaveState> {
  return writeSave(FORMAT, { targets: ledger.save(), entered: visits.save() });
}

/** Validates a save, and changes nothing until it is committed. */
export function prepareLoad(world: World, data: unknown): PreparedLoad<InteractionLoadReport> | LoadRefusal {
  const { hub } = world;
  if (world.asking || world.executing.size > 0) {
    return refuse('busy', { message: 'An interaction is under way. Load once it has returned.' });
  }
  const read = readSave(FORMAT, data);
  if (!read.ok) return read;
  const { targets, entered } = read.state;
  const repeat = findRepeat(targets);
  if (repeat) return damagedSave(`state.targets: ${repeat} is listed twice.`);

  const report = reportOn(world, targets);
  let touchedIds = new Set<string>();
  let efforts: Effort[] = [];
  return {
    ok: true,
    report,
    commit(): void {
      const ledger = new Ledger(targets);
      touchedIds = new Set([...world.ledger.targetIds(), ...ledger.targetIds()]);
      efforts = world.hands.flatMap(({ actions }) => actions.dropEffort() ?? []);
      for (const { actions } of world.hands) actions.lastResult = null;
      world.ledger = ledger;
      world.visits = new Visits(entered);
      world.index.touch();
      hub.invalidate();
    },
    announce(): void {
      hub.batch(() => {
        hub.commit('loaded', { report });
        for (const { hold } of efforts) hub.emit('holdCancelled', { ...hold, reason: 'loaded' });
        for (const id of touchedIds) world.targets.get(id)?.announce();
        for (const { targeting } of world.hands) targeting.retarget();
      });
    },
  };
}
