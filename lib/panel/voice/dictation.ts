import { providerOf, transcriptionModelOf } from '@/lib/content/providers';
import { refOf, type ConversationRef } from '@/lib/core/conversation';
import { dictatesWithBrowser, withBrowserDictation } from '@/lib/core/voice/models';
import { durationMs, judgeTake, LONGEST_TAKE_MS, meterLevel, toBase64 } from '@/lib/core/voice/pcm';
import type { CodedText } from '@/lib/i18n/coded-text';
import { coded, joined } from '@/lib/i18n/english';
import { draftDocument } from '@/lib/storage/documents';
import { startRecognition, type Recognition } from '@/lib/voice/browser-recognition';
import { openMicrophone, TAIL_MS, type Microphone } from '@/lib/voice/microphone';
import { useAppState } from '../app-state';
import { offerDraft, useDraft } from '../conversation/draft';
import { reader } from '../reader';
import { request } from '../worker';
import { stopListening } from './listening';
import { NOTHING_SENT, reportFault } from './notices';
import { changeVoiceSettings, useVoiceSettings } from './settings';
import { useVoice, type Press, type VoiceNotice } from './state';

interface Take {
  ref: ConversationRef;
  frames: Int16Array[];
  microphone?: Microphone;
  recognition?: Recognition;
}

const NO_WORDS: VoiceNotice = { tone: 'info', message: coded('voice.noWords') };
const STOPPED: VoiceNotice = {
  tone: 'info',
  message: coded('voice.transcriptionStopped'),
  remedy: 'transcribe-again',
};

let recording: Take | null = null;
/** Kept in memory when its transcription failed, so that the learner need not say it again. */
let unsent: Take | null = null;
let transcribing: AbortController | undefined;

function rest(notice: VoiceNotice | null): void {
  useVoice.setState({ dictation: 'off', level: 0, notice });
}

function offerBrowser(why: CodedText): void {
  rest({
    tone: 'info',
    message: joined([why, coded('voice.browserInstead')]),
    remedy: 'use-browser',
  });
}

/** The words go to the conversation in which they were spoken, even if another is open by now. */
async function addToDraft(ref: ConversationRef, words: string): Promise<void> {
  const isOpen = useDraft.getState().ref?.conversationId === ref.conversationId;
  const draft = isOpen ? useDraft.getState() : await reader.get(draftDocument(ref));
  const text = [draft?.text.trimEnd(), words].filter(Boolean).join(' ');
  if (isOpen) offerDraft(text, { spoken: true });
  else await request('draft.save', { ...ref, text, spoken: true, known: [draft?.text ?? ''] });
}

async function transcribe(take: Take, notice: VoiceNotice | null): Promise<void> {
  const { ref, frames, recognition } = take;
  const { signal } = (transcribing = new AbortController());
  unsent = null;
  useVoice.setState({ dictation: 'transcribing', level: 0, notice: null });
  try {
    const answer = recognition
      ? ({ outcome: 'heard', text: await recognition.finish() } as const)
      : await request(
          'voice.transcribe',
          { profileId: ref.profileId, audio: toBase64(frames) },
          signal,
        );
    if (answer.outcome === 'no-endpoint') return offerBrowser(coded('voice.cannotTranscribe'));
    if (answer.text) await addToDraft(ref, answer.text);
    rest(notice ?? (answer.text ? null : NO_WORDS));
  } catch (error) {
    unsent = recognition ? null : take;
    rest(
      signal.aborted && unsent
        ? STOPPED
        : reportFault(error, unsent ? 'transcribe-again' : undefined),
    );
  } finally {
    transcribing = undefined;
  }
}

export function stopTranscribing(): void {
  transcribing?.abort();
}

/** What was said is kept even when the take ends by a fault, which `notice` then tells of. */
async function finish(notice: VoiceNotice | null = null, recogniserFailed = false): Promise<void> {
  const take = recording;
  if (!take) return;
  recording = null;
  const verdict = judgeTake(take.frames);
  if (verdict !== 'speech' && !recogniserFailed)
    return discard(take, notice ?? NOTHING_SENT[verdict]);
  useVoice.setState({ dictation: 'transcribing' });
  await new Promise((resolve) => setTimeout(resolve, TAIL_MS));
  take.microphone?.close();
  await transcribe(take, notice);
}

function discard(take: Take, notice: VoiceNotice | null): void {
  recording = null;
  take.microphone?.close();
  take.recognition?.abort();
  rest(notice);
}

async function start(): Promise<void> {
  const { conversation, profile, settings } = useAppState.getState();
  if (!conversation || !profile) return rest(null);
  const inBrowser = dictatesWithBrowser(useVoiceSettings.getState(), settings.tutor);
  if (!inBrowser) {
    const { tutor } = settings;
    if (tutor.kind !== 'server') return offerBrowser(coded('voice.noServer'));
    if (!transcriptionModelOf(tutor, useVoiceSettings.getState())) {
      return offerBrowser(coded('providers.noTranscription', { name: providerOf(tutor).name }));
    }
  }
  stopListening();
  unsent = null;
  const take: Take = (recording = { ref: refOf(conversation), frames: [] });
  function onFrame(frame: Int16Array): void {
    take.frames.push(frame);
    if (recording !== take) return;
    useVoice.setState({ dictation: 'listening', level: meterLevel(frame) });
    if (durationMs(take.frames) < LONGEST_TAKE_MS) return;
    void finish({ tone: 'info', message: coded('voice.longestTake') });
  }
  try {
    take.microphone = await openMicrophone({
      onFrame,
      onLost: (error) => void finish(reportFault(error)),
    });
    if (recording !== take) return take.microphone.close();
    if (inBrowser) take.recognition = startRecognition(profile.variety, () => finish(null, true));
  } catch (error) {
    if (recording === null || recording === take) discard(take, reportFault(error));
  }
}

export function dictate(press: Press): void {
  if (press === 'start') void start();
  else if (press === 'finish') void finish();
  else if (recording) discard(recording, null);
}

export async function transcribeAgain(): Promise<void> {
  if (unsent) await transcribe(unsent, null);
}

export async function chooseBrowserDictation(): Promise<void> {
  const { tutor } = useAppState.getState().settings;
  await changeVoiceSettings(withBrowserDictation(useVoiceSettings.getState(), tutor, true));
  rest({ tone: 'info', message: coded('voice.browserReady') });
}
