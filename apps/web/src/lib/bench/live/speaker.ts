import type { PartOutputs } from '@benchroom/circuit';

/** Thirty buzzers sound in one room. */
const LOUDEST = 0.05;
const FADE_SECONDS = 0.005;

/** Plays each buzzer as a square wave. */
export class Speaker {
  // Browsers let sound start only from a press, so this is made when Run is pressed.
  private readonly context = new AudioContext();
  private readonly voices = new Map<string, { wave: OscillatorNode; level: GainNode }>();

  play(outputs: PartOutputs): void {
    const silent = new Map(this.voices);
    for (const [id, output] of outputs) {
      if (output.kind !== 'buzzer' || output.hertz === 0 || output.hertz > this.context.sampleRate / 2) continue;
      const { wave, level } = this.voices.get(id) ?? this.addVoice(id);
      wave.frequency.value = output.hertz;
      this.fade(level, output.volume * LOUDEST);
      silent.delete(id);
    }
    for (const { level } of silent.values()) this.fade(level, 0);
  }

  close(): void {
    void this.context.close();
  }

  private fade({ gain }: GainNode, to: number): void {
    gain.setTargetAtTime(to, this.context.currentTime, FADE_SECONDS);
  }

  private addVoice(id: string) {
    const wave = new OscillatorNode(this.context, { type: 'square' });
    const level = new GainNode(this.context, { gain: 0 });
    wave.connect(level).connect(this.context.destination);
    wave.start();
    this.voices.set(id, { wave, level });
    return { wave, level };
  }
}
