import { type DeviceHost, isControl, originOf } from './device-host';
import { MOUSE_BUTTONS } from './inputs';
import type { PointerLock } from './pointer-lock';

/** A pair of numbers. Those that the controls return are live: copy what you keep. */
export interface Vector {
  x: number;
  y: number;
}

/** A desk that is bumped moves the mouse less than this many pixels, and leaves a pad's glyphs alone. */
const DELIBERATE_MOVE = 3;

/** Reads the mouse, and a finger that drags, where they are on the game and not on the UI. */
export class PointerReader {
  /** The pixels dragged or moved under lock since they were last taken. */
  readonly travel: Vector = { x: 0, y: 0 };
  /** Where the mouse last was on the game, while it is over the viewport. */
  position: Vector | null = null;
  private finger: { id: number; x: number; y: number } | undefined;
  /** A tap is followed by mouse events, which are no press of a mouse button. */
  private touched = false;

  constructor(
    private readonly host: DeviceHost,
    private readonly lock: PointerLock,
  ) {
    const { page, router, signal } = host;
    const options = { capture: true, signal };
    page.addEventListener('pointerdown', (event) => this.onPointerDown(event), options);
    page.addEventListener('pointermove', (event) => this.onPointerMove(event), options);
    // Pointer events tell only of the first button down and the last one up.
    page.addEventListener('mousedown', (event) => this.onMouseDown(event), options);
    page.addEventListener('mouseup', (event) => router.feed(MOUSE_BUTTONS[event.button] ?? '', 0), options);
    page.addEventListener('wheel', (event) => this.onWheel(event), { ...options, passive: true });
    page.addEventListener('contextmenu', (event) => this.onContextMenu(event), options);
  }

  /** Says whether an event is over this player's viewport. */
  covers({ clientX, clientY }: MouseEvent): boolean {
    const { left, right, top, bottom } = this.host.element.getBoundingClientRect();
    return this.lock.locked || (clientX >= left && clientX < right && clientY >= top && clientY < bottom);
  }

  private isOnGame(event: MouseEvent): boolean {
    const origin = originOf(event);
    const { root } = this.host;
    // The game is in the root, around it, or a canvas under it. Anything else is the rest of the page.
    const game = origin && (root.contains(origin) || origin.contains(root) || origin.localName === 'canvas');
    return Boolean(game) && !origin?.closest('.dui') && !isControl(origin) && this.covers(event);
  }

  private onPointerDown(event: PointerEvent): void {
    const device = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    this.touched = device === 'touch';
    if (!this.host.seat.has(device) || !this.covers(event)) return;
    this.host.used(device);
    if (device === 'mouse') return;
    this.position = null;
    if (this.isOnGame(event)) this.finger = { id: event.pointerId, x: event.clientX, y: event.clientY };
  }

  private onPointerMove(event: PointerEvent): void {
    const { finger, host } = this;
    if (event.pointerType !== 'mouse') {
      if (finger?.id !== event.pointerId || event.buttons === 0) return;
      this.addTravel(event.clientX - finger.x, event.clientY - finger.y);
      finger.x = event.clientX;
      finger.y = event.clientY;
    } else if (host.seat.has('mouse')) {
      const covered = this.covers(event);
      // It stays on the thing whose prompt the mouse has gone on to, or that prompt would vanish.
      if (!covered || !originOf(event)?.closest('.dui')) this.position = covered ? this.locate(event) : null;
      if (covered && Math.hypot(event.movementX, event.movementY) >= DELIBERATE_MOVE) host.used('mouse');
      if (this.lock.locked) this.addTravel(event.movementX, event.movementY);
    }
  }

  private locate({ clientX, clientY }: MouseEvent): Vector {
    const { left, top, width, height } = this.host.element.getBoundingClientRect();
    return { x: ((clientX - left) / width) * 2 - 1, y: 1 - ((clientY - top) / height) * 2 };
  }

  private addTravel(x: number, y: number): void {
    if (this.host.screen.input.gameplaySuppressed) return;
    this.travel.x += x;
    this.travel.y += y;
  }

  private onMouseDown(event: MouseEvent): void {
    const input = MOUSE_BUTTONS[event.button];
    if (!input || this.touched || !this.reaches(event)) return;
    this.lock.request();
    this.host.router.feed(input, 1);
  }

  private onWheel(event: WheelEvent): void {
    if (event.deltaY === 0 || !this.reaches(event)) return;
    const input = event.deltaY < 0 ? 'MouseWheelUp' : 'MouseWheelDown';
    this.host.router.feed(input, 1);
    this.host.router.feed(input, 0);
  }

  private onContextMenu(event: MouseEvent): void {
    const { router, screen } = this.host;
    const used = screen.passthrough || router.actionsFor('MouseRight').length > 0;
    if (used && this.reaches(event)) event.preventDefault();
  }

  private reaches(event: MouseEvent): boolean {
    return this.host.seat.has('mouse') && (this.host.router.capture !== undefined || this.isOnGame(event));
  }
}
