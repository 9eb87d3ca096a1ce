import { browser } from 'wxt/browser';

const MESSAGES = {
  unasked:
    'Chrome asks about the microphone in a tab of its own. Allow it there, then try again here.',
  refused: 'The microphone is blocked for Aparte. Allow it, then try again.',
  revoked: 'Chrome took away the microphone permission. Allow it again to go on.',
  system:
    'Your computer does not let Chrome use the microphone. Allow it in the system’s privacy settings.',
  missing: 'No microphone was found. Plug one in, then try again.',
  lost: 'The microphone was disconnected. Plug it in, then try again.',
  busy: 'The microphone could not be started. Close other programs that use it, then try again.',
};

export class MicrophoneError extends Error {
  readonly reason: keyof typeof MESSAGES;

  constructor(reason: keyof typeof MESSAGES) {
    super(MESSAGES[reason]);
    this.reason = reason;
  }
}

export function microphonePermission(): Promise<PermissionStatus> {
  return navigator.permissions.query({ name: 'microphone' });
}

/** Shows Chrome's prompt if it has not been answered, which only works in a tab. */
export async function requestMicrophone(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({
      audio: { channelCount: 1, echoCancellation: true, noiseSuppression: true },
    });
  } catch (error) {
    const name = error instanceof Error ? error.name : '';
    if (name === 'NotFoundError') throw new MicrophoneError('missing');
    if (name !== 'NotAllowedError') throw new MicrophoneError('busy');
    const reasons = { granted: 'system', denied: 'refused', prompt: 'unasked' } as const;
    throw new MicrophoneError(reasons[(await microphonePermission()).state]);
  }
}

export async function openPermissionTab(): Promise<void> {
  await browser.tabs.create({ url: browser.runtime.getURL('/microphone.html') });
}

/** Once blocked, Chrome never asks again; only its settings can undo that. */
export async function openSiteSettings(): Promise<void> {
  const site = encodeURIComponent(location.origin);
  await browser.tabs.create({ url: `chrome://settings/content/siteDetails?site=${site}` });
}
