import type { DeviceHost } from './device-host';

/** Keeps the browser's pointer lock as close to the cursor policy as the browser allows. */
export class PointerLock {
  /** What the browser has granted, which may lag behind what is wanted or never follow it. */
  locked = false;
  private wanted = false;
  /** Tells the unlock that was asked for from the one that the player or the browser forces. */
  private leaving = false;
  /** Whether the policy took the lock away, and so may ask for it back without a gesture. */
  private lent = false;

  constructor(
    private readonly host: DeviceHost,
    private readonly onChange: (lost: boolean) => void,
  ) {
    const { root, signal } = host;
    root.ownerDocument.addEventListener('pointerlockchange', () => this.hearChange(), { signal });
    signal.addEventListener('abort', () => this.want(false));
  }

  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    if (!wanted) this.leave();
    else if (this.lent) this.request();
  }

  /** Asks for the lock if it is wanted. A refusal is no fault: the next gesture asks again. */
  request(): void {
    if (!this.wanted || this.locked) return;
    // Old browsers return nothing, and phones have no such call.
    Promise.resolve(this.host.root.requestPointerLock?.()).catch(() => {});
  }

  private leave(): void {
    if (!this.locked) return;
    this.leaving = true;
    this.host.root.ownerDocument.exitPointerLock();
  }

  private hearChange(): void {
    const { root } = this.host;
    const locked = (root.getRootNode() as Document | ShadowRoot).pointerLockElement === root;
    if (locked === this.locked) return;
    const lost = !locked && !this.leaving;
    this.locked = locked;
    this.lent = !locked && this.leaving;
    this.leaving = false;
    // The policy may have changed while the browser was answering.
    if (!this.wanted) this.leave();
    else if (this.lent) this.request();
    this.onChange(lost);
  }
}
