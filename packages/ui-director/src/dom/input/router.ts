import { type Action, GAME_CONTEXT, UI_CONTEXT } from './actions';
import type { Bindings } from './bindings';
import type { Input } from './inputs';

/** Where a router sends what it makes of the inputs. */
export interface RouterPorts {
  /** Offers an action of the `ui` context to the UI, and says whether the UI used it. */
  command(action: string): boolean;
  /** Says whether the UI would take a direction now, so that a stick on its way there does not move the player. */
  isSteering(): boolean;
  isSuppressed(): boolean;
  pressed(action: string): void;
  released(action: string, cancelled: boolean): void;
}

interface Held {
  value: number;
  /** Past the point where an analog input counts as a press. */
  down: boolean;
  /** It does nothing more until it has been let go. */
  spent: boolean;
  /** The command that the UI took it as. */
  command?: string;
  actions: readonly Action[];
  repeatAt: number;
}

const REPEATING = ['up', 'down', 'left', 'right', 'next', 'previous', 'scrollUp', 'scrollDown'];
const REPEAT_DELAY_SECONDS = 0.4;
const REPEAT_INTERVAL_SECONDS = 0.1;
const BASE_STACK = [{ name: GAME_CONTEXT, exclusive: true }];

/** The input of an on-screen control, which works one action and is never rebound. */
export function touchInput(action: string): Input {
  return `@${action}`;
}

/** Turns one player's inputs into UI commands and game actions. Whoever takes a press keeps it until its release. */
export class Router {
  /** From the top down. */
  stack: readonly { readonly name: string; readonly exclusive: boolean }[] = BASE_STACK;
  /** Takes presses ahead of everything, as for rebinding, by returning true. */
  capture: ((input: Input) => boolean) | undefined;
  private readonly held = new Map<Input, Held>();
  private index = new Map<Input, Action[]>();
  private indexed: readonly Action[] = [];
  private now = 0;

  constructor(
    private readonly bindings: Bindings,
    private readonly ports: RouterPorts,
  ) {}

  /** Reports how far an input is pressed, from 0 to 1. Says who took it, if it has just gone down. */
  feed(input: Input, value: number, down = value > 0): 'ui' | 'game' | undefined {
    let held = this.held.get(input);
    if (!held) {
      if (value === 0) return undefined;
      held = { value, down: false, spent: false, actions: [], repeatAt: 0 };
      this.held.set(input, held);
    }
    held.value = value;
    if (value === 0) this.held.delete(input);
    if (held.spent || held.down === down) return undefined;
    held.down = down;
    if (down) return this.press(input, held);
    this.letGo(held, false);
    return undefined;
  }

  /** Notes an input that was down before it was this player's to read. */
  ignore(input: Input): void {
    if (!this.held.has(input)) this.held.set(input, { value: 1, down: true, spent: true, actions: [], repeatAt: 0 });
  }

  /** A held key's own repeat. Says who has the key. */
  repeat(input: Input): 'ui' | 'game' | undefined {
    const held = this.held.get(input);
    if (!held?.command) return held?.actions.length ? 'game' : undefined;
    if (!held.spent && REPEATING.includes(held.command)) this.ports.command(held.command);
    return 'ui';
  }

  /** Repeats the directions that are held on a pad, which has no repeat of its own. */
  tick(dtSeconds: number): void {
    this.now += dtSeconds;
    if (this.held.size === 0) return;
    for (const [input, held] of this.held) {
      if (!input.startsWith('Pad') || this.now < held.repeatAt) continue;
      held.repeatAt = this.now + REPEAT_INTERVAL_SECONDS;
      this.repeat(input);
    }
  }

  /** Cancels what is held, until it is pressed anew. An input stays if `keep` wants all of its actions. */
  interrupt(keep?: (action: Action) => boolean): void {
    for (const held of this.held.values()) {
      if (keep && held.actions.length > 0 && held.actions.every(keep)) continue;
      held.spent = true;
      this.letGo(held, true);
    }
  }

  /** Cancels everything, for when the releases of keys and buttons will not be heard. Pads report theirs by polling. */
  releaseAll(): void {
    this.interrupt();
    for (const input of this.held.keys()) if (!input.startsWith('Pad')) this.held.delete(input);
  }

  isPressed(action: string): boolean {
    for (const held of this.held.values()) if (held.actions.some(({ id }) => id === action)) return true;
    return false;
  }

  /** Says whether this input is working an action. */
  isWorking(input: Input): boolean {
    return (this.held.get(input)?.actions.length ?? 0) > 0;
  }

  /** How far an action is pressed. A stick counts from the edge of its dead zone. */
  strength(action: string): number {
    let strength = 0;
    if (this.held.size === 0) return strength;
    for (const [input, held] of this.held) {
      if (held.spent || held.value <= strength) continue;
      const steers = !held.down && this.commandsFor(input).length > 0 && this.ports.isSteering();
      const actions = held.down || steers ? held.actions : this.actionsFor(input);
      if (actions.some(({ id }) => id === action)) strength = held.value;
    }
    return strength;
  }

  /** The game actions that a press would work now: those of the highest context that binds the input. */
  actionsFor(input: Input): Action[] {
    const suppressed = this.ports.isSuppressed();
    const bound = this.boundTo(input).filter((action) => action.inMenus || !suppressed);
    let shutOut = false;
    for (const { name, exclusive } of this.stack) {
      const actions = bound.filter((action) => action.context === name && (action.inMenus || !shutOut));
      if (actions.length > 0) return actions;
      shutOut ||= exclusive;
    }
    return [];
  }

  private commandsFor(input: Input): Action[] {
    return this.boundTo(input).filter((action) => action.context === UI_CONTEXT);
  }

  private boundTo(input: Input): readonly Action[] {
    const { actions } = this.bindings.getSnapshot();
    if (actions !== this.indexed) {
      this.indexed = actions;
      this.index = new Map();
      for (const action of actions) {
        for (const bound of [...action.inputs, touchInput(action.id)]) {
          this.index.set(bound, [...(this.index.get(bound) ?? []), action]);
        }
      }
    }
    return this.index.get(input) ?? [];
  }

  private press(input: Input, held: Held): 'ui' | 'game' | undefined {
    if (this.capture?.(input)) {
      held.spent = true;
      return 'ui';
    }
    held.command = this.commandsFor(input).find(({ id }) => this.ports.command(id))?.id;
    held.repeatAt = this.now + REPEAT_DELAY_SECONDS;
    if (held.command) return 'ui';
    const actions = this.actionsFor(input);
    for (const action of actions) {
      // The action before this one may have opened a menu.
      if (held.spent) break;
      const fresh = !this.isPressed(action.id);
      held.actions = [...held.actions, action];
      if (fresh) this.ports.pressed(action.id);
    }
    return actions.length > 0 ? 'game' : undefined;
  }

  private letGo(held: Held, cancelled: boolean): void {
    const { actions } = held;
    held.actions = [];
    if (!cancelled) held.command = undefined;
    for (const { id } of actions) if (!this.isPressed(id)) this.ports.released(id, cancelled);
  }
}
