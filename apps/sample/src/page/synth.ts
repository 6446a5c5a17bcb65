/** A sound that starts at once, or after `delay`, and dies away. */
export interface Note {
  /** In hertz. For noise, where it is cut off. */
  readonly pitch: number;
  readonly gain: number;
  readonly seconds: number;
  readonly delay?: number;
}

/** Makes every sound out of white noise and oscillators. The storm plays from the start. */
export class Synth {
  private readonly audio = new AudioContext();
  private readonly output = new GainNode(this.audio, { gain: 0 });
  private readonly storm = new GainNode(this.audio, { gain: 0 });
  private readonly hiss = this.audio.createBuffer(1, this.audio.sampleRate * 3, this.audio.sampleRate);

  constructor() {
    const { audio } = this;
    this.hiss.copyToChannel(
      Float32Array.from({ length: this.hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
    this.storm.connect(this.output).connect(audio.destination);

    const air = new AudioBufferSourceNode(audio, { buffer: this.hiss, loop: true });
    const rain = new BiquadFilterNode(audio, { type: 'bandpass', frequency: 3200, Q: 0.5 });
    const wind = new BiquadFilterNode(audio, { type: 'bandpass', frequency: 380, Q: 5 });
    const gusts = new OscillatorNode(audio, { frequency: 0.13 });
    air
      .connect(rain)
      .connect(new GainNode(audio, { gain: 0.06 }))
      .connect(this.storm);
    air.connect(wind).connect(this.storm);
    gusts.connect(new GainNode(audio, { gain: 170 })).connect(wind.frequency);
    air.start();
    gusts.start();
  }

  setVolume(volume: number): void {
    this.output.gain.value = volume ** 2;
  }

  setStorm(loudness: number): void {
    this.storm.gain.setTargetAtTime(loudness, this.audio.currentTime, 0.6);
  }

  tone(note: Note): void {
    this.play(new OscillatorNode(this.audio, { type: 'triangle', frequency: note.pitch }), note, 3000);
  }

  noise(note: Note): void {
    this.play(new AudioBufferSourceNode(this.audio, { buffer: this.hiss, loop: true }), note, note.pitch);
  }

  private play(source: AudioScheduledSourceNode, { gain, seconds, delay = 0 }: Note, cutoff: number): void {
    const start = this.audio.currentTime + delay;
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + seconds / 20);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    source
      .connect(new BiquadFilterNode(this.audio, { frequency: cutoff }))
      .connect(envelope)
      .connect(this.output);
    source.start(start);
    source.stop(start + seconds);
  }
}
