import type { DeviceHost } from './device-host';
import { padStyleOf } from './glyphs';
import { PAD_BUTTONS, PAD_STICKS } from './inputs';

const DEAD_ZONE = 0.2;
/** An analog input goes down at one level and up at a lower one, so that a tremor between them does nothing. */
const PRESS_LEVEL = 0.45;
const RELEASE_LEVEL = 0.25;

const INPUTS = [...PAD_BUTTONS, ...PAD_STICKS.flat()];
const LEFT_STICK = PAD_BUTTONS.length;
const RIGHT_STICK = LEFT_STICK + 4;

/** Polls a player's pads, and reads them as one. */
export class GamepadReader {
  private readonly values = new Float64Array(INPUTS.length);
  private readonly down = INPUTS.map(() => false);
  /** The pads that were this player's at the last poll. */
  private readonly known = new Set<number>();
  private fresh = true;

  constructor(private readonly host: DeviceHost) {
    this.poll();
  }

  /** Makes the next poll ignore what is already down, as after a change of owner. */
  restart(): void {
    this.fresh = true;
  }

  poll(): void {
    const { page, seat } = this.host;
    // Absent on a page that is not served securely.
    const pads = page.navigator.getGamepads?.() ?? [];
    this.values.fill(0);
    for (const pad of pads) if (pad && pad.connected !== false && seat.hasPad(pad.index)) this.read(pad);
    if (this.known.size > 0) {
      this.dropUnplugged(pads);
      this.report();
    }
    this.fresh = false;
  }

  private dropUnplugged(pads: readonly (Gamepad | null)[]): void {
    for (const index of this.known) {
      if (pads.some((pad) => pad?.index === index && pad.connected !== false)) continue;
      this.known.delete(index);
      this.host.seat.forgetPad(index);
      this.host.router.interrupt();
    }
  }

  private read(pad: Gamepad): void {
    this.known.add(pad.index);
    for (let i = 0; i < PAD_BUTTONS.length; i++) {
      const button = pad.buttons[i];
      if (button?.pressed) this.raise(pad, i, button.value || 1);
    }
    this.readStick(pad, LEFT_STICK, pad.axes[0] ?? 0, pad.axes[1] ?? 0);
    this.readStick(pad, RIGHT_STICK, pad.axes[2] ?? 0, pad.axes[3] ?? 0);
  }

  /** The dead zone is round, and the rest of the travel is spread from 0 to 1. */
  private readStick(pad: Gamepad, first: number, x: number, y: number): void {
    const tilt = Math.hypot(x, y);
    if (tilt <= DEAD_ZONE) return;
    const scale = (Math.min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt;
    this.raise(pad, first + (x < 0 ? 0 : 1), Math.abs(x) * scale);
    this.raise(pad, first + (y < 0 ? 2 : 3), Math.abs(y) * scale);
  }

  private raise(pad: Gamepad, at: number, value: number): void {
    this.values[at] = Math.max(this.value(at), value);
    if (value >= PRESS_LEVEL && !this.down[at] && !this.fresh) this.host.used('gamepad', padStyleOf(pad.id));
  }

  private report(): void {
    const { router, screen, signal } = this.host;
    const x = this.value(LEFT_STICK + 1) - this.value(LEFT_STICK);
    const y = this.value(LEFT_STICK + 3) - this.value(LEFT_STICK + 2);
    const aiming = Math.hypot(x, y) >= PRESS_LEVEL && !router.capture && screen.aim(x, y);
    for (let at = 0; at < INPUTS.length && !signal.aborted; at++) {
      const input = INPUTS[at] as string;
      const value = this.value(at);
      this.down[at] = this.down[at] ? value >= RELEASE_LEVEL : value >= PRESS_LEVEL && this.leads(at);
      if (aiming && at >= LEFT_STICK && at < RIGHT_STICK) router.feed(input, 0);
      else if (this.fresh && value > 0) router.ignore(input);
      else router.feed(input, value, this.down[at]);
    }
  }

  /** A stick presses one direction at a time: the one that it leans to most. */
  private leads(at: number): boolean {
    if (at < LEFT_STICK) return true;
    const first = at < RIGHT_STICK ? LEFT_STICK : RIGHT_STICK;
    for (let other = first; other < first + 4; other++) {
      const rival = this.value(other);
      if (other !== at && (rival > this.value(at) || (this.down[other] && rival >= RELEASE_LEVEL))) return false;
    }
    return true;
  }

  private value(at: number): number {
    return this.values[at] as number;
  }
}
