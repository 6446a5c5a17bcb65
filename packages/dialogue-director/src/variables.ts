import { directorError } from '@directors/kit';
import type { ForPlayer } from './api';
import { Asker } from './conversation';
import { evaluate, write } from './flow/evaluate';
import { emptyLedger } from './ledger';
import type { Value } from './program';
import { argument, textSchema } from './schema';
import type { Stage } from './stage';

/** Never written to: only a shared variable can be set without naming a player. */
const NOBODY = emptyLedger();

/** Asks from outside any conversation. A player who has no state yet is given none by asking. */
export function outsider(stage: Stage, player: string | undefined): Asker {
  const own = player === undefined ? NOBODY : (stage.players.get(player) ?? emptyLedger());
  return new Asker(stage, { player: player ?? '', sessionId: '', participants: {} }, own);
}

/** The player whose copy of a variable is meant, or nobody if it is shared. */
function ownerOf(stage: Stage, name: string, { player }: ForPlayer = {}): string | undefined {
  if (!stage.isPerPlayer(name)) return undefined;
  if (player === undefined) throw directorError('invalid-argument', `${name} is per player. Pass { player }.`);
  return argument(textSchema, player, 'player');
}

/** Reads a variable for the game. */
export function getVariable(stage: Stage, name: string, owner?: ForPlayer): Value | undefined {
  const variable = stage.script.variables.get(name);
  if (!variable) return undefined;
  const player = ownerOf(stage, name, owner);
  if (variable.smart) return evaluate(outsider(stage, owner?.player), variable.value);
  const ledger = player === undefined ? stage.shared : stage.players.get(player);
  return ledger?.variables.get(name) ?? (variable.value as Value);
}

/** Writes a variable for the game. */
export function setVariable(stage: Stage, name: string, value: Value, owner?: ForPlayer): void {
  const player = ownerOf(stage, name, owner);
  const asker = outsider(stage, player);
  stage.hub.batch(() => {
    write(asker, name, value);
    if (player === undefined || stage.players.has(player)) return;
    stage.players.set(player, asker.own);
    stage.hub.invalidate();
  });
}
