import { refOf, type ConversationRef } from '@/lib/core/conversation';
import { createLiveLog, TRANSCRIPT_WAIT_MS, type LiveLog } from '@/lib/core/voice/live-log';
import { LONGEST_TAKE_MS, meterLevel } from '@/lib/core/voice/pcm';
import type { CodedText } from '@/lib/i18n/coded-text';
import { coded, joined } from '@/lib/i18n/english';
import { createLiveCall, type LiveCall } from '@/lib/voice/live-call';
import { openMicrophone, TAIL_MS, type Microphone } from '@/lib/voice/microphone';
import { createPlayer, type Player } from '@/lib/voice/player';
import { explainCause, type ServerEvent } from '@/lib/voice/realtime-events';
import { connectRealtime, type RealtimeSocket } from '@/lib/voice/realtime-socket';
import { useAppState } from '../app-state';
import { focusDraft } from '../conversation/draft';
import { request } from '../worker';
import { stopListening } from './listening';
import { NOTHING_SENT, reportFault } from './notices';
import { post, sendAllNow } from './outbox';
import { useVoice, type Press, type VoiceNotice } from './state';

const TICK_MS = 500;
/** A connection can die without closing, as when a laptop changes networks. */
const SILENCE_MS = 30_000;

interface Session {
  ref: ConversationRef;
  microphone?: Microphone;
  socket?: RealtimeSocket;
  line?: { call: LiveCall; log: LiveLog; player: Player };
  /** When the learner's present turn began. */
  pressedAt: number | null;
  tail?: ReturnType<typeof setTimeout>;
  ticker?: ReturnType<typeof setInterval>;
  lastHeardAt: number;
  /** Once it has ended, the connection stays until then for transcripts that are still owed. */
  hangUpAt: number | null;
}

let current: Session | null = null;
/** The current session, and any that has ended but is still owed a transcript. */
const connected = new Set<Session>();

function lost(why: CodedText): VoiceNotice {
  return {
    tone: 'problem',
    message: joined([why, coded('voice.live.transcriptSaved')]),
    remedy: 'reconnect',
  };
}

function hangUp(session: Session): void {
  connected.delete(session);
  clearInterval(session.ticker);
  session.socket?.close();
  post(session.ref, session.line?.log.drain(Date.now(), true) ?? []);
}

function end(session: Session, notice: VoiceNotice | null, mayLinger = true): void {
  if (session === current) {
    current = null;
    if (session.tail || session.pressedAt !== null) release(session, true);
    session.microphone?.close();
    session.line?.call.interrupt();
    session.line?.player.close();
    session.hangUpAt = Date.now() + TRANSCRIPT_WAIT_MS;
    useVoice.setState({ live: 'off', level: 0, caption: '', notice });
    focusDraft();
  }
  if (!mayLinger || !session.line) hangUp(session);
}

/** Stores what has become ready, and shows where the call stands. */
function update(session: Session): void {
  const { line, ref, pressedAt, hangUpAt } = session;
  if (!line) return;
  const { call, log, player } = line;
  const now = Date.now();
  post(ref, log.drain(now));
  if (hangUpAt !== null) {
    if (now > hangUpAt || !(log.awaitsTranscript() || call.awaitsCommit())) hangUp(session);
    return;
  }
  if (!call.isAnswering()) session.lastHeardAt = now;
  if (now - session.lastHeardAt > SILENCE_MS) {
    return end(session, lost(coded('voice.live.stopped')), false);
  }
  if (pressedAt !== null && now - pressedAt > LONGEST_TAKE_MS) return talk('finish');
  const waiting = call.isAnswering() || session.tail ? 'thinking' : 'ready';
  const live = pressedAt !== null ? 'listening' : player.isPlaying() ? 'speaking' : waiting;
  useVoice.setState({ live, caption: log.caption() });
}

function receive(session: Session, event: ServerEvent): void {
  if (event.type === 'error' && event.error.code === 'session_expired') {
    return end(session, lost(explainCause(event.error)), false);
  }
  session.lastHeardAt = Date.now();
  session.line?.call.receive(event);
  update(session);
}

async function connect(session: Session, language: string): Promise<void> {
  const { ref } = session;
  session.microphone = await openMicrophone({
    onFrame(frame) {
      session.line?.call.hear(frame);
      if (session.pressedAt !== null) useVoice.setState({ level: meterLevel(frame) });
    },
    onLost: (error) => end(session, reportFault(error, 'reconnect')),
  });
  if (session !== current) return session.microphone.close();
  const ticket = await request('voice.startLive', ref);
  if (session !== current) return;
  const socket = (session.socket = await connectRealtime(ticket, {
    onEvent: (event) => receive(session, event),
    onDrop: () => end(session, lost(coded('voice.live.dropped')), false),
  }));
  if (session !== current) return socket.close();

  const log = createLiveLog(crypto.randomUUID(), language, ticket.unanswered);
  const player = createPlayer(() => update(session));
  const call = createLiveCall({
    log,
    player,
    send: socket.send,
    store: (entries) => post(ref, entries),
    warn: (message) => current && useVoice.setState({ notice: { tone: 'problem', message } }),
    now: Date.now,
  });
  session.line = { call, log, player };
  session.lastHeardAt = Date.now();
  session.ticker = setInterval(() => update(session), TICK_MS);
  if (ticket.unanswered) call.respond();
  update(session);
}

export async function connectLive(): Promise<void> {
  const { conversation, profile } = useAppState.getState();
  if (current) return;
  if (!conversation || !profile) return useVoice.setState({ live: 'off' });
  stopListening();
  const session: Session = {
    ref: refOf(conversation),
    pressedAt: null,
    lastHeardAt: 0,
    hangUpAt: null,
  };
  current = session;
  connected.add(session);
  await connect(session, profile.language).catch((error) => end(session, reportFault(error)));
}

export function endLive(): void {
  if (current) end(current, null);
}

function release(session: Session, keep: boolean): void {
  clearTimeout(session.tail);
  session.tail = undefined;
  session.line?.call.release(keep);
}

export function talk(press: Press): void {
  const session = current;
  const call = session?.line?.call;
  if (!session || !call || (press === 'start') !== (session.pressedAt === null)) return;
  useVoice.setState({ level: 0, notice: null });
  session.pressedAt = press === 'start' ? Date.now() : null;
  if (press === 'start') {
    stopListening();
    clearTimeout(session.tail);
    // Pressed again at once, it is still the same turn.
    if (!session.tail) call.press();
    session.tail = undefined;
    return update(session);
  }
  const verdict = call.verdict();
  if (press === 'discard' || verdict !== 'speech') release(session, false);
  else session.tail = setTimeout(() => release(session, true), TAIL_MS);
  if (press === 'finish' && verdict !== 'speech')
    useVoice.setState({ notice: NOTHING_SENT[verdict] });
  update(session);
}

addEventListener('pagehide', () => {
  for (const session of connected) hangUp(session);
  sendAllNow();
});
