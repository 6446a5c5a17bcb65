import { deepFreeze, type Json, type Text } from '@directors/kit';
import type { OptionDefinition, TargetDefinition } from './api/definitions';
import { arrangeOptions } from './option';
import { NO_SLOT, TargetHandle } from './target-handle';
import { type Body, bodyOf } from './targeting/body';
import { reachOf } from './targeting/reach';
import { overwrite, type Vector, vector, vectorOf, ZERO } from './vector';
import type { World } from './world';

/** One target in the world. Its position is in the index, and what it has spent is in the ledger. */
export class RegisteredTarget {
  readonly handle: TargetHandle;
  readonly id: string;
  body: Body;
  range: number;
  priority: number;
  label: Text | undefined;
  options: readonly OptionDefinition[] = [];
  hasAutomatic = false;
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
  constructor(
    readonly world: World,
    definition: TargetDefinition,
  ) {
    this.handle = new TargetHandle(world.index, this);
    this.id = definition.id;
    this.body = bodyOf(definition);
    this.range = definition.range ?? world.defaultRange;
    this.priority = definition.priority ?? 0;
    this.label = deepFreeze(definition.label);
    this.setOptions(definition.options ?? []);
    this.anchorOffset = definition.anchorOffset ? vectorOf(definition.anchorOffset) : ZERO;
    this.requiresLineOfSight = definition.requiresLineOfSight ?? true;
    this.data = definition.data;
    this.startsEnabled = definition.enabled ?? true;
    this.onPresence = definition.onPresence;
    this.toldEnabled = this.enabled;
    this.toldConsumed = this.consumed;
    this.handle.slot = world.index.add(this, vectorOf(definition.position), reachOf(this));
    world.targets.set(this.id, this);
    if (this.consumed) this.tellPresence();
  }

  get position(): Vector {
    const centre = vector();
    this.readCentre(centre);
    return vectorOf(centre);
  }

  get registered(): boolean {
    return this.handle.registered;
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

  readCentre(out: Vector): void {
    if (this.registered) this.world.index.read(this.handle.slot, out);
    else overwrite(out, this.lastCentre);
  }

  /** Takes parsed options, or throws and keeps the old ones. */
  setOptions(options: readonly OptionDefinition[]): void {
    this.options = arrangeOptions(this.id, options);
    this.hasAutomatic = options.some((option) => option.automatic);
  }

  setEnabled(enabled: boolean): void {
    if (enabled === this.enabled) return;
    this.world.ledger.setFlags(this.id, { enabled: enabled === this.startsEnabled ? null : enabled });
    this.announce();
  }

  setConsumed(consumed: boolean): void {
    if (consumed === this.consumed) return;
    this.world.ledger.setFlags(this.id, { consumed });
    this.announce();
  }

  /** Catches up with a change of shape or range, which may belong in another grid. */
  reindex(): void {
    const { handle, position, world } = this;
    world.index.remove(handle.slot);
    handle.slot = world.index.add(this, position, reachOf(this));
    this.announce();
  }

  /** Leaves the world, and tells nobody. */
  detach(): void {
    this.lastCentre = this.position;
    this.world.index.remove(this.handle.slot);
    this.world.targets.delete(this.id);
    this.handle.slot = NO_SLOT;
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
}
