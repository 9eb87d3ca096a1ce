import { piecesToRead, voicesFor } from '@/lib/core/voice/reading-aloud';

/** Chrome lists its voices a moment after it is first asked, and never says that it has none. */
const VOICES_WAIT_MS = 1500;
const RATES = { normal: 1, slow: 0.7 };

export type ReadingOutcome = 'read' | 'no-voice' | 'failed';

interface Reading {
  text: string;
  variety: string;
  speed: keyof typeof RATES;
  voiceName: string | undefined;
}

let listed: Promise<unknown> | undefined;
let current: object | null = null;

export async function installedVoices(variety: string): Promise<SpeechSynthesisVoice[]> {
  if (speechSynthesis.getVoices().length === 0) {
    await (listed ??= new Promise((resolve) => {
      speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
      setTimeout(resolve, VOICES_WAIT_MS);
    }));
  }
  return voicesFor(speechSynthesis.getVoices(), variety);
}

export function stopReading(): void {
  current = null;
  speechSynthesis.cancel();
}

/** Takes over from whatever is being read, and resolves when it ends or is stopped. */
export async function readAloud(reading: Reading): Promise<ReadingOutcome> {
  const { text, variety, speed, voiceName } = reading;
  stopReading();
  current = reading;
  const voices = await installedVoices(variety);
  const voice = voices.find(({ name }) => name === voiceName) ?? voices[0];
  // The default voice would read it with another language's sounds, and teach those.
  if (!voice) return 'no-voice';
  for (const piece of piecesToRead(text, variety)) {
    if (current !== reading) break;
    const utterance = new SpeechSynthesisUtterance(piece);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATES[speed] });
    const ending = await new Promise<string>((resolve) => {
      utterance.onend = () => resolve('end');
      utterance.onerror = ({ error }) => resolve(error);
      speechSynthesis.speak(utterance);
    });
    if (ending === 'interrupted' || ending === 'canceled') break;
    if (ending !== 'end') return 'failed';
  }
  return 'read';
}

// The browser, not the page, does the speaking, so it could outlast the panel.
addEventListener('pagehide', () => current && stopReading());
