import type { DeviceHost } from './device-host';
import type { LockWish } from './lock-policy';

/** Keeps the browser's pointer lock as close to the cursor policy as the browser allows. */
export class PointerLock {
  /** What the browser has granted, which may lag behind what is wanted or never follow it. */
  locked = false;
  private wish: LockWish = 'leave';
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
    signal.addEventListener('abort', () => this.resign());
  }

  want(wish: LockWish): void {
    if (wish === this.wish) return;
    this.wish = wish;
    this.pursue();
  }

  /** Gives back a lock that was taken for the policy, and leaves alone one that the game took itself. */
  resign(): void {
    if (this.wish === 'lock') this.want('free');
    this.want('leave');
  }

  /** Asks for the lock if it is wanted. A refusal is no fault: the next gesture asks again. */
  request(): void {
    if (this.wish !== 'lock' || this.locked) return;
    // Old browsers return nothing, and phones have no such call.
    Promise.resolve(this.host.root.requestPointerLock?.()).catch(() => {});
  }

  private pursue(): void {
    if (this.wish === 'free') this.release();
    else if (this.lent) this.request();
  }

  private release(): void {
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
    this.pursue();
    this.onChange(lost);
  }
}
