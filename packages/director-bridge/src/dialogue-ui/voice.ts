import type { Line } from '@directors/dialogue-director';
import type { VoiceCue } from './options';
import { DIALOGUE_ID } from './surfaces';

/** One player's voice channel. It plays one line at a time, and stops each that it starts. */
export class Voice {
  private playing: VoiceCue | undefined;

  constructor(
    private readonly player: string,
    private readonly send: (cue: VoiceCue) => void,
  ) {}

  play({ id: lineId, speaker }: Line, revision: number): void {
    this.stop();
    const { player } = this;
    this.playing = { type: 'play', player, lineId, ...(speaker && { speaker }), presentationId: DIALOGUE_ID, revision };
    this.send({ ...this.playing });
  }

  stop(): void {
    const { playing } = this;
    this.playing = undefined;
    if (playing) this.send({ ...playing, type: 'stop' });
  }
}
