import { deepFreeze, directorError, type Point, type Text } from '@directors/kit';
import type { OptionDefinition, Shape } from './api/definitions';
import type { Target } from './api/target';
import { accountOf } from './option';
import type { RegisteredTarget } from './registered-target';
import { parseField, parseShape } from './schemas';
import type { SpatialIndex } from './spatial-index';
import { bodyOf } from './targeting/body';

/** The `slot` of a target that has left the index. */
export const NO_SLOT = -1;

/**
 * What the game holds of a target. It checks what the game passes, and leaves the rest to `RegisteredTarget`.
 * Moving many objects is bound by reads from memory, so keep this object to the few fields that a move needs.
 */
export class TargetHandle implements Target {
  slot = NO_SLOT;

  constructor(
    private readonly index: SpatialIndex<RegisteredTarget>,
    private readonly target: RegisteredTarget,
  ) {}

  get id(): string {
    return this.target.id;
  }

  get position(): Required<Point> {
    return this.target.position;
  }

  get registered(): boolean {
    return this.slot !== NO_SLOT;
  }

  get enabled(): boolean {
    return this.target.enabled;
  }

  get consumed(): boolean {
    return this.target.consumed;
  }

  moveTo(x: number, y: number, z = 0): void {
    if (this.slot === NO_SLOT) this.throwUnregistered();
    if (!Number.isFinite(x) || !Number.isFinite(y) || !Number.isFinite(z)) this.throwInvalidPosition();
    this.index.move(this.slot, x, y, z);
  }

  setShape(shape: Shape): void {
    this.live.body = bodyOf(parseShape(this.id, shape));
    this.target.reindex();
  }

  setRange(range: number): void {
    this.live.range = parseField(this.id, 'range', range);
    this.target.reindex();
  }

  setPriority(priority: number): void {
    this.live.priority = parseField(this.id, 'priority', priority);
    this.target.announce();
  }

  setLabel(label: Text | undefined): void {
    this.live.label = label === undefined ? undefined : deepFreeze(parseField(this.id, 'label', label));
    this.target.announce();
  }

  setOptions(options: readonly OptionDefinition[]): void {
    this.live.setOptions(parseField(this.id, 'options', options));
    this.target.announce();
  }

  setEnabled(enabled: boolean): void {
    this.live.setEnabled(parseField(this.id, 'enabled', enabled));
  }

  setConsumed(consumed: boolean): void {
    this.live.setConsumed(parseField(this.id, 'consumed', consumed));
  }

  cooldownLeft(interactionId: string, player = ''): number {
    const option = this.optionFor(interactionId, 'cooldown', player);
    return this.target.world.ledger.cooldownLeft(this.id, option, player);
  }

  usesLeft(interactionId: string, player = ''): number {
    const option = this.optionFor(interactionId, 'uses', player);
    return this.target.world.ledger.usesLeft(this.id, option, player) ?? Infinity;
  }

  unregister(): void {
    if (!this.registered) return;
    this.target.detach();
    this.target.announce();
  }

  /** The target, for a change. */
  private get live(): RegisteredTarget {
    if (!this.registered) this.throwUnregistered();
    return this.target;
  }

  private optionFor(interactionId: string, kind: 'uses' | 'cooldown', player: string): OptionDefinition {
    const option = this.target.options.find((candidate) => candidate.interactionId === interactionId);
    if (!option) throw directorError('unknown-option', `Target "${this.id}" has no option "${interactionId}".`);
    if (accountOf(option, kind, player) === '') {
      throw directorError('invalid-id', `"${interactionId}" counts its ${kind} per player. Name the player.`);
    }
    return option;
  }

  // These are apart from `moveTo`, so that it stays small enough to be inlined in the game's loop.
  private throwUnregistered(): never {
    this.target.world.hub.assertLive();
    throw directorError('unregistered', `Target "${this.id}" was unregistered. Register it again for a new handle.`);
  }

  private throwInvalidPosition(): never {
    throw directorError('invalid-position', `target "${this.id}": moveTo() takes x, y and z? as finite numbers.`);
  }
}
