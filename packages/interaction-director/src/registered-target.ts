import { deepFreeze, directorError, type Json, type Text } from '@directors/kit';
import type { OptionDefinition, Shape, TargetDefinition } from './api/definitions';
import type { Target } from './api/target';
import { accountOf, arrangeOptions } from './option';
import { parseField, parseShape } from './schemas';
import { type Body, bodyOf } from './targeting/body';
import { reachOf } from './targeting/reach';
import { overwrite, type Vector, vector, vectorOf, ZERO } from './vector';
import type { World } from './world';

const NO_SLOT = -1;

/** A target's definition and its handle. Its position is in the index, and what it has spent is in the ledger. */
export class RegisteredTarget implements Target {
  // First, so that a move reads one stretch of this object.
  private readonly world: World;
  private slot = NO_SLOT;

  readonly id: string;
  body: Body;
  range: number;
  priority: number;
  label: Text | undefined;
  options: readonly OptionDefinition[];
  readonly anchorOffset: Readonly<Vector>;
  readonly requiresLineOfSight: boolean;
  readonly data: Json | undefined;

  private readonly startsEnabled: boolean;
  private readonly onPresence: TargetDefinition['onPresence'];
  /** What listeners were last told. */
  private toldEnabled: boolean;
  private toldConsumed: boolean;
  /** Where it was when it left the index. */
  private lastCentre = ZERO;

  /** Takes a parsed definition, and joins the world. */
  constructor(world: World, definition: TargetDefinition) {
    this.world = world;
    this.id = definition.id;
    this.body = bodyOf(definition);
    this.range = definition.range ?? world.defaultRange;
    this.priority = definition.priority ?? 0;
    this.label = deepFreeze(definition.label);
    this.options = arrangeOptions(this.id, definition.options ?? []);
    this.anchorOffset = definition.anchorOffset ? vectorOf(definition.anchorOffset) : ZERO;
    this.requiresLineOfSight = definition.requiresLineOfSight ?? true;
    this.data = definition.data;
    this.startsEnabled = definition.enabled ?? true;
    this.onPresence = definition.onPresence;
    this.toldEnabled = this.enabled;
    this.toldConsumed = this.consumed;
    this.slot = world.index.add(this, vectorOf(definition.position), reachOf(this));
    world.targets.set(this.id, this);
    if (this.consumed) this.tellPresence();
  }

  get position(): Vector {
    const centre = vector();
    this.readCentre(centre);
    return vectorOf(centre);
  }

  get registered(): boolean {
    return this.slot !== NO_SLOT;
  }

  get enabled(): boolean {
    return this.world.ledger.enabled(this.id) ?? this.startsEnabled;
  }

  get consumed(): boolean {
    return this.world.ledger.consumed(this.id);
  }

  /** Whether it can take the focus at all. */
  get usable(): boolean {
    return this.registered && this.enabled && !this.consumed;
  }

  get hasAutomatic(): boolean {
    return this.options.some((option) => option.automatic);
  }

  readCentre(out: Vector): void {
    if (this.registered) this.world.index.read(this.slot, out);
    else overwrite(out, this.lastCentre);
  }

  moveTo(x: number, y: number, z = 0): void {
    this.assertRegistered();
    if (!Number.isFinite(x) || !Number.isFinite(y) || !Number.isFinite(z)) throw this.invalidPosition();
    this.world.index.move(this.slot, x, y, z);
  }

  setShape(shape: Shape): void {
    this.assertRegistered();
    this.body = bodyOf(parseShape(this.id, shape));
    this.reindex();
  }

  setRange(range: number): void {
    this.assertRegistered();
    this.range = parseField(this.id, 'range', range);
    this.reindex();
  }

  setPriority(priority: number): void {
    this.assertRegistered();
    this.priority = parseField(this.id, 'priority', priority);
    this.announce();
  }

  setLabel(label: Text | undefined): void {
    this.assertRegistered();
    this.label = label === undefined ? undefined : deepFreeze(parseField(this.id, 'label', label));
    this.announce();
  }

  setOptions(options: readonly OptionDefinition[]): void {
    this.assertRegistered();
    this.options = arrangeOptions(this.id, parseField(this.id, 'options', options));
    this.announce();
  }

  setEnabled(enabled: boolean): void {
    this.assertRegistered();
    if (parseField(this.id, 'enabled', enabled) === this.enabled) return;
    this.world.ledger.setFlags(this.id, { enabled: enabled === this.startsEnabled ? null : enabled });
    this.announce();
  }

  setConsumed(consumed: boolean): void {
    this.assertRegistered();
    if (parseField(this.id, 'consumed', consumed) === this.consumed) return;
    this.world.ledger.setFlags(this.id, { consumed });
    this.announce();
  }

  cooldownLeft(interactionId: string, player = ''): number {
    return this.world.ledger.cooldownLeft(this.id, this.optionFor(interactionId, 'cooldown', player), player);
  }

  usesLeft(interactionId: string, player = ''): number {
    return this.world.ledger.usesLeft(this.id, this.optionFor(interactionId, 'uses', player), player) ?? Infinity;
  }

  unregister(): void {
    if (!this.registered) return;
    this.detach();
    this.announce();
  }

  /** Leaves the world, and tells nobody. */
  detach(): void {
    this.lastCentre = this.position;
    this.world.index.remove(this.slot);
    this.world.targets.delete(this.id);
    this.slot = NO_SLOT;
  }

  /** Lets the hands, the listeners and the game's own object catch up with a change. */
  announce(): void {
    const { world, id, enabled, consumed } = this;
    const presenceChanged = consumed !== this.toldConsumed;
    const stateChanged = presenceChanged || enabled !== this.toldEnabled;
    this.toldEnabled = enabled;
    this.toldConsumed = consumed;
    world.index.touch();
    world.hub.batch(() => {
      world.hub.invalidate();
      if (stateChanged) world.hub.emit('targetChanged', { targetId: id, enabled, consumed });
      for (const hand of world.hands) hand.recheck(this);
      if (presenceChanged) this.tellPresence();
    });
  }

  private tellPresence(): void {
    const { onPresence } = this;
    try {
      onPresence?.(!this.consumed);
    } catch (error) {
      this.world.hub.report(error);
    }
  }

  private reindex(): void {
    const { index } = this.world;
    const { position } = this;
    index.remove(this.slot);
    this.slot = index.add(this, position, reachOf(this));
    this.announce();
  }

  private optionFor(interactionId: string, kind: 'uses' | 'cooldown', player: string): OptionDefinition {
    const option = this.options.find((candidate) => candidate.interactionId === interactionId);
    if (!option) throw directorError('unknown-option', `Target "${this.id}" has no option "${interactionId}".`);
    if (accountOf(option, kind, player) === '') {
      throw directorError('invalid-id', `"${interactionId}" counts its ${kind} per player. Name the player.`);
    }
    return option;
  }

  private assertRegistered(): void {
    if (this.slot === NO_SLOT) this.throwUnregistered();
  }

  // The two errors are built apart from `moveTo`, so that it stays small enough to be inlined in the game's loop.
  private throwUnregistered(): never {
    this.world.hub.assertLive();
    throw directorError('unregistered', `Target "${this.id}" was unregistered. Register it again for a new handle.`);
  }

  private invalidPosition(): Error {
    return directorError('invalid-position', `target "${this.id}": moveTo() takes x, y and z? as finite numbers.`);
  }
}
