import { SAMPLE_RATE, toSamples } from '@/lib/core/voice/pcm';
import workletUrl from './capture-worklet?worker&url';
import { MicrophoneError, microphonePermission, requestMicrophone } from './microphone-access';

/** People let go of the button as they say the last syllable. */
export const TAIL_MS = 240;

export interface Microphone {
  close(): void;
}

interface Listener {
  onFrame(frame: Int16Array): void;
  /** The microphone is already closed by then. */
  onLost(error: MicrophoneError): void;
}

/** The page holds the device, so closing the page releases it. Fails with a `MicrophoneError`. */
export async function openMicrophone({ onFrame, onLost }: Listener): Promise<Microphone> {
  const permission = await microphonePermission();
  // A side panel cannot show the prompt: asking from it would count as a dismissal.
  if (permission.state === 'prompt') throw new MicrophoneError('unasked');
  const stream = await requestMicrophone();
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  let open = true;

  function close(): void {
    if (!open) return;
    open = false;
    permission.onchange = null;
    for (const track of stream.getTracks()) track.stop();
    void context.close();
  }

  async function lose(): Promise<void> {
    if (!open) return;
    close();
    const { state } = await microphonePermission();
    onLost(new MicrophoneError(state === 'granted' ? 'lost' : 'revoked'));
  }

  try {
    await context.audioWorklet.addModule(workletUrl);
    const capture = new AudioWorkletNode(context, 'capture', {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: 'explicit',
    });
    capture.port.onmessage = ({ data }: MessageEvent<Float32Array>) => {
      if (open) onFrame(toSamples(data));
    };
    context.createMediaStreamSource(stream).connect(capture);
  } catch {
    close();
    throw new MicrophoneError('busy');
  }
  permission.onchange = () => permission.state !== 'granted' && void lose();
  for (const track of stream.getTracks()) track.onended = () => void lose();
  return { close };
}
