import type { OptionDefinition } from './api/definitions';
import type { SavedTarget, SavedUsage } from './api/saves';
import { accountOf } from './option';
import { compareIds } from './order';

/** Frames that add up to a span of time fall short of it by a rounding error, which this forgives. */
export const TIME_TOLERANCE = 1e-9;

interface Usage extends SavedUsage {
  readonly targetId: string;
  spent: number;
  cooldown: number;
}

interface TargetState {
  enabled: boolean | null;
  consumed: boolean;
  /** By interaction id, and then by account. */
  readonly usage: Map<string, Map<string | null, Usage>>;
}

/**
 * How each target id differs from its definition, whether or not it is registered.
 * It holds no empty entry, so the same state always gives the same save.
 */
export class Ledger {
  private readonly states = new Map<string, TargetState>();
  private readonly cooling = new Set<Usage>();

  constructor(saved: readonly SavedTarget[] = []) {
    for (const { id, enabled, consumed, usage } of saved) {
      this.setFlags(id, { enabled, consumed });
      for (const { interactionId, player, spent, cooldown } of usage) {
        this.settle(Object.assign(this.open(id, interactionId, player), { spent, cooldown }));
      }
    }
  }

  /** The ids that differ from their definitions. */
  targetIds(): string[] {
    return [...this.states.keys()];
  }

  /** `null` where the definition decides. */
  enabled(targetId: string): boolean | null {
    return this.states.get(targetId)?.enabled ?? null;
  }

  consumed(targetId: string): boolean {
    return this.states.get(targetId)?.consumed ?? false;
  }

  setFlags(targetId: string, flags: Partial<Pick<TargetState, 'enabled' | 'consumed'>>): void {
    Object.assign(this.stateOf(targetId), flags);
    this.prune(targetId);
  }

  /** `undefined` where uses are not limited. */
  usesLeft(targetId: string, option: OptionDefinition, player: string): number | undefined {
    if (option.uses === undefined) return undefined;
    const usage = this.find(targetId, option.interactionId, accountOf(option, 'uses', player));
    return Math.max(0, option.uses - (usage?.spent ?? 0));
  }

  /** The seconds left. An option that no longer has a cooldown has none. */
  cooldownLeft(targetId: string, option: OptionDefinition, player: string): number {
    if (!option.cooldown) return 0;
    const usage = this.find(targetId, option.interactionId, accountOf(option, 'cooldown', player));
    return usage?.cooldown ?? 0;
  }

  /** Records one use of an option with 1, and takes it back with −1. */
  book(targetId: string, option: OptionDefinition, player: string, times: 1 | -1): void {
    if (option.uses !== undefined) {
      const usage = this.open(targetId, option.interactionId, accountOf(option, 'uses', player));
      usage.spent = Math.max(0, usage.spent + times);
      this.settle(usage);
    }
    if (option.cooldown) {
      const usage = this.open(targetId, option.interactionId, accountOf(option, 'cooldown', player));
      usage.cooldown = times > 0 ? option.cooldown : 0;
      this.settle(usage);
    }
    if (option.consumesTarget) this.setFlags(targetId, { consumed: times > 0 });
  }

  /** Counts the cooldowns down. With no clock to drift, a loaded game runs on exactly as the saved one would. */
  advance(dtSeconds: number): void {
    if (this.cooling.size === 0) return;
    for (const usage of this.cooling) {
      usage.cooldown -= dtSeconds;
      if (usage.cooldown > TIME_TOLERANCE) continue;
      usage.cooldown = 0;
      this.settle(usage);
    }
  }

  forgetTarget(targetId: string): void {
    for (const usage of this.usageOf(targetId)) this.cooling.delete(usage);
    this.states.delete(targetId);
  }

  forgetPlayer(player: string): void {
    for (const [targetId, state] of this.states) {
      for (const interactionId of state.usage.keys()) {
        const usage = this.find(targetId, interactionId, player);
        if (usage) this.settle(Object.assign(usage, { spent: 0, cooldown: 0 }));
      }
    }
  }

  /** Everything, in an order that does not depend on history. */
  save(): SavedTarget[] {
    return this.targetIds()
      .sort(compareIds)
      .map((id) => ({
        id,
        enabled: this.enabled(id),
        consumed: this.consumed(id),
        usage: this.usageOf(id)
          .sort((a, b) => compareIds(a.interactionId, b.interactionId) || compareIds(a.player ?? '', b.player ?? ''))
          .map(({ interactionId, player, spent, cooldown }) => ({ interactionId, player, spent, cooldown })),
      }));
  }

  private usageOf(targetId: string): Usage[] {
    return [...(this.states.get(targetId)?.usage.values() ?? [])].flatMap((accounts) => [...accounts.values()]);
  }

  private find(targetId: string, interactionId: string, player: string | null): Usage | undefined {
    return this.states.get(targetId)?.usage.get(interactionId)?.get(player);
  }

  private stateOf(targetId: string): TargetState {
    const state = this.states.get(targetId) ?? { enabled: null, consumed: false, usage: new Map() };
    this.states.set(targetId, state);
    return state;
  }

  /** The entry to write to. `settle` must follow. */
  private open(targetId: string, interactionId: string, player: string | null): Usage {
    const state = this.stateOf(targetId);
    const accounts = state.usage.get(interactionId) ?? new Map<string | null, Usage>();
    const usage = accounts.get(player) ?? { targetId, interactionId, player, spent: 0, cooldown: 0 };
    state.usage.set(interactionId, accounts.set(player, usage));
    return usage;
  }

  private settle(usage: Usage): void {
    if (usage.cooldown > 0) this.cooling.add(usage);
    else this.cooling.delete(usage);
    if (usage.cooldown > 0 || usage.spent > 0) return;
    const options = this.stateOf(usage.targetId).usage;
    const accounts = options.get(usage.interactionId);
    accounts?.delete(usage.player);
    if (accounts?.size === 0) options.delete(usage.interactionId);
    this.prune(usage.targetId);
  }

  private prune(targetId: string): void {
    const { enabled, consumed, usage } = this.stateOf(targetId);
    if (enabled === null && !consumed && usage.size === 0) this.states.delete(targetId);
  }
}
