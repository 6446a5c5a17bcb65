import { directorError, type Unsubscribe } from '@directors/kit';
import type { Actions } from '../actions';
import { COMMANDS, type Command } from '../api/action';
import type { NumberInput } from '../api/view';
import type { Carrier } from '../carrier';
import type { Herald } from '../herald';
import type { Item } from '../item';
import type { Presentations } from '../presentations';
import type { Stage } from '../stage';
import { currentValue, steppedValue } from '../view/values';
import type { Focus } from './focus';
import type { Direction } from './geometry';
import { nearestOnRing, step, stepInOrder } from './layouts';

/** Turns the eight commands into moves of focus, actions and closings. Each call says whether it consumed one. */
export class Navigator {
  constructor(
    private readonly stage: Stage,
    private readonly presentations: Presentations,
    private readonly focus: Focus,
    private readonly actions: Actions,
    private readonly carrier: Carrier,
    private readonly herald: Herald,
  ) {}

  navigate(command: Command): boolean {
    const item = this.focus.active;
    switch (command) {
      case 'up':
      case 'down':
      case 'left':
      case 'right':
        return item !== undefined && (this.isIntercepted(item, command) || this.move(item, command));
      case 'next':
      case 'previous':
        return (
          item !== undefined && (this.isIntercepted(item, command) || this.cycle(item, command === 'next' ? 1 : -1))
        );
      case 'confirm':
        return item !== undefined && (this.isIntercepted(item, command) || this.confirm(item));
      case 'cancel':
        return this.carrier.cancel() || (item !== undefined && this.cancel(item));
      default:
        throw directorError(
          'unknown-command',
          `There is no command "${String(command)}". Use one of: ${COMMANDS.join(', ')}.`,
        );
    }
  }

  cancel(item: Item): boolean {
    if (this.isIntercepted(item, 'cancel')) return true;
    const { id: presentationId, revision, owner, surface } = item;
    if (owner !== undefined)
      this.herald.raise('cancelRequested', { player: this.herald.player, presentationId, revision, owner });
    else if (surface.cancelCloses ?? surface.popup) this.presentations.discard(item, 'cancelled');
    else return false;
    return true;
  }

  aim(x: number, y: number): boolean {
    const item = this.focus.active;
    if (item?.surface.navigation.layout !== 'radial') return false;
    if (x !== 0 || y !== 0) moveTo(item, nearestOnRing(item, Math.atan2(x, -y) / (2 * Math.PI)));
    return true;
  }

  intercept(id: string, handler: (command: Command) => boolean): Unsubscribe {
    const item = this.stage.items.get(id);
    if (!item) return () => {};
    // A wrapper of its own, so that the same handler can be added twice and removed once.
    const added = (command: Command): boolean => handler(command);
    item.interceptors = [added, ...item.interceptors];
    this.stage.disturb(item);
    return () => {
      item.interceptors = item.interceptors.filter((other) => other !== added);
      this.stage.disturb(item);
    };
  }

  private isIntercepted(item: Item, command: Command): boolean {
    if (item.interceptors.length === 0) return false;
    const { revision } = item;
    for (const handler of item.interceptors) {
      try {
        if (handler(command)) return true;
      } catch (error) {
        this.herald.hub.report(error);
      }
      // The press was meant for what the player saw, and must not fall on what a handler put in its place.
      if (item.removed || item.revision !== revision) return true;
    }
    return false;
  }

  private move(item: Item, direction: Direction): boolean {
    const { carrier } = this;
    const sideways = direction === 'left' || direction === 'right';
    const input = item.focusedEntry?.input;
    if (carrier.drag?.overWorld) return carrier.setOverWorld(false);
    if (sideways && input?.type === 'number' && !carrier.drag)
      return this.nudge(item, input, direction === 'right' ? 1 : -1);
    return (
      moveTo(item, step(item, direction, false)) ||
      (sideways && this.crossTo(item, direction)) ||
      carrier.setOverWorld(true) ||
      (item.surface.navigation.wrap && moveTo(item, step(item, direction, true))) ||
      this.holdsKeys(item)
    );
  }

  /** Moves to the panel on the other side, at the entry that it last had. */
  private crossTo(item: Item, side: 'left' | 'right'): boolean {
    if (item.surface.slot !== (side === 'left' ? 'right' : 'left') || this.focus.trap) return false;
    const neighbour = this.stage.stack.find((other) => other.surface.slot === side && this.stage.isInteractive(other));
    neighbour?.startFocus();
    if (!neighbour?.focusedEntry) return false;
    this.focus.activate(neighbour);
    return true;
  }

  private nudge(item: Item, input: NumberInput, direction: 1 | -1): boolean {
    const value = steppedValue(input, direction);
    if (value !== currentValue(input)) this.actions.choose(item, item.focusedEntry, value);
    return true;
  }

  private cycle(item: Item, stride: 1 | -1): boolean {
    const tabs = item.view.tabs?.filter(({ enabled, selected }) => enabled !== false || selected) ?? [];
    if (tabs.length > 0) {
      const current = Math.max(
        0,
        tabs.findIndex(({ selected }) => selected),
      );
      if (tabs.length > 1) this.actions.choose(item, tabs.at((current + stride) % tabs.length));
      return true;
    }
    if (moveTo(item, stepInOrder(item, stride)) && item.surface.navigation.layout === 'tabs') {
      this.actions.choose(item, item.focusedEntry);
    }
    return this.holdsKeys(item);
  }

  private confirm(item: Item): boolean {
    const entry = item.focusedEntry;
    if (this.carrier.drag) this.carrier.drop();
    else if (!entry) return this.holdsKeys(item);
    else if (entry.actionId === undefined && entry.dragActionId !== undefined) this.carrier.start();
    else this.actions.choose(item, entry, entry.input?.type === 'toggle' ? !entry.input.value : undefined);
    return true;
  }

  /** A press that moved nothing is still not the game's, if the player is in a menu. */
  private holdsKeys(item: Item): boolean {
    return item.focusIndex >= 0 || item === this.stage.modal;
  }
}

function moveTo(item: Item, index: number): boolean {
  if (index < 0 || index === item.focusIndex) return false;
  item.focusIndex = index;
  return true;
}
