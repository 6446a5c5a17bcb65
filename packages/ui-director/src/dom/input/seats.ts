import { parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import type { DeviceKind } from './inputs';

/** A device for one player. `gamepad` is any pad that nobody names, and `gamepad:1` the pad with that index. */
export type Device = DeviceKind | `gamepad:${number}`;

/** A page has one keyboard and one list of pads however many players it mounts, so their seats know of each other. */
const seatsByPage = /* @__PURE__ */ new WeakMap<Window, Seat[]>();

/** Throws `invalid-device` for a list that names something else. */
export function checkDevices(devices: readonly Device[] | undefined): void {
  const expected = 'expected "keyboard", "mouse", "touch", "gamepad" or a numbered pad such as "gamepad:0"';
  const schema = z.array(z.string().check(z.regex(/^(keyboard|mouse|touch|gamepad(:\d+)?)$/, expected)));
  parseOrThrow(z.optional(schema), devices, 'devices', 'invalid-device');
}

/**
 * One player's claim on a page's devices. A device goes to those who name it. If nobody does, it goes to exactly one
 * of the players who named none.
 */
export class Seat {
  devices: readonly Device[] | undefined;
  private readonly all: Seat[];
  /** Pads that were dealt to this seat, so that another pad's arrival does not move them. */
  private readonly dealt = new Set<number>();

  constructor(page: Window, devices: readonly Device[] | undefined) {
    this.all = seatsByPage.get(page) ?? [];
    this.assign(devices);
    seatsByPage.set(page, this.all);
    this.all.push(this);
  }

  assign(devices: readonly Device[] | undefined): void {
    checkDevices(devices);
    this.devices = devices && [...devices];
    for (const seat of this.all) seat.dealt.clear();
  }

  /** A mouse or a finger also has a place, which keeps it to the player whose part of the screen it is on. */
  has(device: 'keyboard' | 'mouse' | 'touch'): boolean {
    if (this.devices) return this.devices.includes(device);
    if (device !== 'keyboard') return true;
    return !this.all.some((seat) => seat.devices?.includes(device)) && this.all.find((seat) => !seat.devices) === this;
  }

  hasPad(index: number): boolean {
    const name: Device = `gamepad:${index}`;
    if (this.all.some((seat) => seat.devices?.includes(name))) return this.devices?.includes(name) ?? false;
    if (!this.all.some((seat) => seat.dealt.has(index))) this.neediest()?.dealt.add(index);
    return this.dealt.has(index);
  }

  /** Browsers give an unplugged pad's index to the next one. */
  forgetPad(index: number): void {
    this.dealt.delete(index);
  }

  leave(): void {
    this.all.splice(this.all.indexOf(this), 1);
  }

  /** A new pad goes to whoever has the least to play with. */
  private neediest(): Seat | undefined {
    const wealth = (seat: Seat): number => seat.dealt.size * 2 + Number(seat.has('keyboard'));
    return this.all
      .filter((seat) => seat.devices?.includes('gamepad') ?? true)
      .sort((a, b) => wealth(a) - wealth(b))[0];
  }
}
