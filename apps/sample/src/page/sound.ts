import type { Screen } from '@directors/ui-director';
import { ENDINGS } from '../game/quests';
import type { World } from '../game/world';
import type { Seat } from './session';
import { Synth } from './synth';

const FOOTSTEP_METRES = 0.85;

/** The game's sounds. They follow the screens and the world, so the game's logic knows nothing of them. */
export class Sound {
  private synth: Synth | undefined;
  private volume = 0;
  private heard: World | undefined;
  private readonly lastSteps = new WeakMap<Seat, { x: number; z: number }>();

  constructor() {
    // A browser allows sound only after a gesture.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.wake(), { capture: true });
  }

  setVolume(volume: number): void {
    this.volume = volume;
    this.synth?.setVolume(volume);
  }

  thunder(): void {
    this.synth?.noise({ pitch: 110, gain: 2.2, seconds: 4.5, delay: 0.7 });
  }

  /** Gives a screen its clicks and its dice, until the returned call. */
  follow(screen: Screen): () => void {
    const stops = [
      screen.on('focusChanged', ({ focus }) => focus && this.synth?.tone({ pitch: 900, gain: 0.02, seconds: 0.05 })),
      screen.on('actionAccepted', () => this.synth?.tone({ pitch: 440, gain: 0.07, seconds: 0.12 })),
      screen.on('presentationChanged', ({ presentationId, change }) => {
        if (change !== 'shown' || screen.get(presentationId)?.type !== 'roll') return;
        for (const delay of [0, 0.09, 0.2, 0.27, 0.4])
          this.synth?.noise({ pitch: 2600, gain: 0.5, seconds: 0.04, delay });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  update(world: World, seats: readonly Seat[]): void {
    for (const seat of seats) this.tread(seat);
    if (world === this.heard) return;
    this.synth?.setStorm(world.scene === 'lantern' ? 1 : 0.4);
    const step = world.done.length === (this.heard?.done.length ?? Number.NaN) + 1 ? world.done.at(-1) : undefined;
    this.heard = world;
    if (step === 'door' || step === 'shutters') this.synth?.noise({ pitch: 300, gain: 1.6, seconds: 0.7 });
    else if (step === 'lit' || ENDINGS.some((ending) => ending === step)) this.chord([147, 220, 294, 370, 440], 6);
    else if (step) this.chord([587, 880], 1);
  }

  private chord(pitches: readonly number[], seconds: number): void {
    for (const [index, pitch] of pitches.entries())
      this.synth?.tone({ pitch, gain: 0.09, seconds, delay: index * 0.12 });
  }

  private tread(seat: Seat): void {
    const { x, z } = seat.avatar;
    const last = this.lastSteps.get(seat);
    if (last && Math.hypot(x - last.x, z - last.z) < FOOTSTEP_METRES) return;
    this.lastSteps.set(seat, { x, z });
    if (last) this.synth?.noise({ pitch: 240 + Math.random() * 80, gain: 0.7, seconds: 0.1 });
  }

  private wake(): void {
    if (this.synth || !navigator.userActivation.isActive) return;
    this.synth = new Synth();
    this.synth.setVolume(this.volume);
    this.heard = undefined;
  }
}
