// Runs on the audio thread, whose globals TypeScript does not describe.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

const FRAMES_A_SECOND = 25;

/** Gathers the microphone's tiny blocks into frames, and posts each to the page. */
class Capture extends AudioWorkletProcessor {
  private frame = new Float32Array(sampleRate / FRAMES_A_SECOND);
  private filled = 0;

  process(inputs: Float32Array[][]): boolean {
    for (const sample of inputs[0]?.[0] ?? []) {
      this.frame[this.filled++] = sample;
      if (this.filled < this.frame.length) continue;
      this.port.postMessage(this.frame);
      this.filled = 0;
    }
    return true;
  }
}

registerProcessor('capture', Capture);

export {};
