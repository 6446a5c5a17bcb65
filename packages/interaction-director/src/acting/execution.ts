import { copyJson, deepFreeze, directorError, messageOf } from '@directors/kit';
import type { OptionDefinition } from '../api/definitions';
import type { InteractionCommand, InteractionRefusal } from '../api/requests';
import type { RegisteredTarget } from '../registered-target';
import type { World } from '../world';

/** Why a validated command came to nothing. */
export type Failure = Pick<InteractionRefusal, 'reason' | 'cause'>;

/** Reads the executor's answer. A refusal that is not plain JSON keeps only its reason. */
function failureIn(answer: unknown): Failure | null {
  const { ok, reason } = (answer ?? {}) as { ok?: unknown; reason?: unknown };
  if (answer !== false && ok !== false) return null;
  const cause = { ok: false, reason: typeof reason === 'string' ? reason : 'refused' };
  try {
    return { reason: 'destination-refused', cause: copyJson({ ...(answer as object), ...cause }, 'cause') };
  } catch {
    return { reason: 'destination-refused', cause };
  }
}

/** A validated command. What it costs is booked from the start, so that no call made on the way can spend it twice. */
export class Execution {
  readonly command: InteractionCommand;

  /** The caller holds the hub, so that no listener comes between validation and booking. */
  constructor(
    private readonly world: World,
    player: string,
    target: RegisteredTarget,
    private readonly option: OptionDefinition,
  ) {
    const { interactionId, slot = null, data } = option;
    this.command = deepFreeze({
      player,
      targetId: target.id,
      interactionId,
      slot,
      position: target.position,
      ...(data !== undefined && { data }),
      ...(target.data !== undefined && { targetData: target.data }),
    });
    world.ledger.book(target.id, option, player, 1);
    world.executing.add(target.id);
    world.hub.emit('validated', this.command);
  }

  /** Hands the command to the executor, and takes the booking back if it fails. */
  run(): Failure | null {
    const { world, option } = this;
    const { targetId, player } = this.command;
    const failure = this.callExecutor();
    world.executing.delete(targetId);
    if (failure) world.ledger.book(targetId, option, player, -1);
    return failure;
  }

  private callExecutor(): Failure | null {
    const run = this.world.executors.at(-1)?.run;
    if (!run) return { reason: 'no-executor' };
    try {
      const answer = run(this.command);
      if (answer instanceof Promise) answer.catch((cause) => this.report(cause));
      return failureIn(answer);
    } catch (cause) {
      this.report(cause);
      return { reason: 'destination-failed' };
    }
  }

  private report(cause: unknown): void {
    const { interactionId, targetId } = this.command;
    const message = `The executor failed on "${interactionId}" of "${targetId}": ${messageOf(cause)}`;
    this.world.hub.report(directorError('executor-error', message, { cause }));
  }
}
