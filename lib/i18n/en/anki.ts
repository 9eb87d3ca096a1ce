export const anki = {
  'anki.send': 'Send to Anki',
  'anki.about.mistakes':
    'Each mistake that stands becomes a cloze card. Sending again updates the cards and keeps their schedules. One that you withdraw or delete here is suspended there, never deleted.',
  'anki.about.words':
    'Each word becomes a card. Sending again updates the cards and keeps their schedules. One that you delete here is suspended there, never deleted.',
  'anki.needs':
    'Anki must be open on your computer, with the add-on AnkiConnect (code 2055492159).',
  'anki.sendNow': 'Send now',
  'anki.keepInStep': 'Keep in step',
  'anki.keepInStepHint': 'Sends each change by itself. While Anki is closed, changes wait.',
  'anki.address': 'AnkiConnect address',
  'anki.key': 'AnkiConnect API key',
  'anki.keyHint': 'It stays in this browser, and is in no export or backup.',
  'anki.notAnAddress': 'That is not an address. AnkiConnect’s usual one is {address}.',
  'anki.sending': 'Sending… You can close this, and it will go on.',
  'anki.added': '{count, plural, one {Added # card to Anki.} other {Added # cards to Anki.}}',
  'anki.updated': '{count, plural, one {Updated # card.} other {Updated # cards.}}',
  'anki.suspended':
    '{count, plural, one {Suspended # card that was withdrawn or deleted here.} other {Suspended # cards that were withdrawn or deleted here.}}',
  'anki.unchanged':
    '{count, plural, one {# card was already there.} other {# cards were already there.}}',
  'anki.nothing': 'There was nothing to send.',
  'anki.lastSent': 'Last sent to Anki: {when}.',
  'anki.inStep': 'Kept in step.',
  'anki.waiting': 'Changes are waiting for Anki.',
  'anki.fault.closed':
    'Anki did not answer at {host}. Open Anki. If it is open, install AnkiConnect: choose Tools, Add-ons, Get Add-ons, enter 2055492159 and restart Anki.',
  'anki.fault.slow':
    'Anki took too long. Look at its window: it may be asking you something, or syncing. Then send again.',
  'anki.fault.refused':
    'Anki refused Aparte. Send again, and choose Yes when Anki asks. If it does not ask, take Aparte out of ignoreOriginList in Tools, Add-ons, AnkiConnect, Config.',
  'anki.fault.needsKey':
    'AnkiConnect needs its API key. In Anki, copy apiKey from Tools, Add-ons, AnkiConnect, Config, and enter it here.',
  'anki.fault.wrongKey':
    'AnkiConnect did not accept the API key. Compare it with apiKey in Tools, Add-ons, AnkiConnect, Config, and send again.',
  'anki.fault.noCollection':
    'Anki has no collection open. Open your profile in Anki, or let it finish syncing.',
  'anki.fault.otherProfile':
    'Another profile is open in Anki. Open “{name}” there, or choose Send now to use the open one instead.',
  'anki.fault.outdated':
    'This AnkiConnect is too old. In Anki, choose Tools, Add-ons, Check for Updates.',
  'anki.fault.notAnki': 'What answered at {host} is not AnkiConnect. Check the address.',
  'anki.fault.noHostAccess':
    'Chrome no longer lets Aparte reach {host}. Choose Send now, then Allow.',
  'anki.fault.fieldGone':
    'In Anki, the note type “{noteType}” has lost its field “{field}”. Give it that field again in Tools, Manage Note Types.',
  'anki.fault.failed':
    'Anki reported a fault. In Anki, choose Tools, Check Database, then send again.',
  'anki.fault.notesRefused':
    '{count, plural, one {Anki refused # card} other {Anki refused # cards}}, and has the rest. In Anki, update AnkiConnect and choose Tools, Check Database. Then send again.',
  'anki.englishOnly':
    'This file suits an Anki in English. For any other, choose “Anki in any language”.',
} as const;
