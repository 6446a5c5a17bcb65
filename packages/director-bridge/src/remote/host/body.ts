import { approach, blankPose, copyPoint, copyPose, distanceBetween, type FullPose, type Pose } from '../pose';

/** How many seconds of movement can be saved up, because a network delivers steady steps in bunches. */
const SLACK_SECONDS = 0.5;

/** Where the host holds that a player stands. It outlives their connections, so coming back moves nobody. */
export class Body {
  readonly pose = blankPose();
  /** Rises with each change. It is 0 until there is a pose. */
  version = 0;
  /** How many times the host has placed it. */
  placement = 0;

  private readonly goal = blankPose().position;
  /** The distance that it may still cover. */
  private allowance = 0;

  /** Takes the game's word. */
  set(pose: Pose): void {
    if (copyPose(this.pose, pose) || this.version === 0) this.version++;
    this.halt();
  }

  /** As `set`, for a move that the client has to be told of. */
  place(pose: Pose): void {
    this.set(pose);
    this.placement++;
  }

  /** Takes a client's word as a goal. */
  claim({ position, forward }: FullPose): void {
    if (copyPoint(this.pose.forward, forward)) this.version++;
    copyPoint(this.goal, position);
    this.walk();
  }

  halt(): void {
    copyPoint(this.goal, this.pose.position);
  }

  update(dtSeconds: number, maxSpeed: number): void {
    this.allowance += maxSpeed * dtSeconds;
    this.walk();
    this.allowance = Math.min(this.allowance, maxSpeed * SLACK_SECONDS);
  }

  private walk(): void {
    const distance = distanceBetween(this.pose.position, this.goal);
    const step = Math.min(distance, this.allowance);
    if (step === 0) return;
    approach(this.pose.position, this.goal, step / distance);
    this.allowance -= step;
    this.version++;
  }
}
