import { fromBase64, SAMPLE_RATE, toWaveform } from '@/lib/core/voice/pcm';

/** A little slack, so that a late packet makes no gap. */
const LEAD_SECONDS = 0.06;

export interface Player {
  play(itemId: string, audio: string): void;
  isPlaying(): boolean;
  /** Falls silent, and tells how much was heard of each line that it cut short. */
  stop(): { itemId: string; heardMs: number }[];
  close(): void;
}

/** Plays the tutor's speech as it streams in, which is faster than it is spoken. */
export function createPlayer(onSilence: () => void): Player {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  const queue = new Map<AudioBufferSourceNode, { itemId: string; at: number; offset: number }>();
  const secondsOf = new Map<string, number>();
  let endsAt = 0;

  return {
    play(itemId, audio) {
      const waveform = toWaveform(fromBase64(audio));
      if (waveform.length === 0) return;
      const buffer = new AudioBuffer({ length: waveform.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(waveform, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      const at = endsAt > context.currentTime ? endsAt : context.currentTime + LEAD_SECONDS;
      const offset = secondsOf.get(itemId) ?? 0;
      queue.set(source, { itemId, at, offset });
      secondsOf.set(itemId, offset + buffer.duration);
      endsAt = at + buffer.duration;
      source.onended = () => queue.delete(source) && queue.size === 0 && onSilence();
      source.connect(context.destination);
      source.start(at);
    },
    isPlaying: () => queue.size > 0,
    stop() {
      const heard = new Map<string, number>();
      for (const [source, { itemId, at, offset }] of queue) {
        const played = Math.min(
          Math.max(0, context.currentTime - at),
          source.buffer?.duration ?? 0,
        );
        if (!heard.has(itemId)) heard.set(itemId, Math.floor((offset + played) * 1000));
        source.stop();
      }
      queue.clear();
      endsAt = 0;
      return [...heard].map(([itemId, heardMs]) => ({ itemId, heardMs }));
    },
    close: () => void context.close(),
  };
}
