export const voice = {
  // In Settings
  'voice.title': 'Voice',
  'voice.readingVoice': 'Reading voice',
  'voice.onlineVoice': 'An online voice: its maker receives the text that it reads.',
  'voice.speed': 'Speaking speed',
  'voice.speed.normal': 'Normal',
  'voice.speed.slow': 'Slow',
  'voice.autoRead': 'Read new lines aloud',
  'voice.autoReadHint': 'Each of the tutor’s lines, as it arrives.',
  'voice.listeningMode': 'Listening mode',
  'voice.listeningModeHint': 'Hear each line, and see its text only when you ask.',
  'voice.browserDictation': 'Dictate with Chrome’s recognition',
  'voice.browserDictationHint':
    'Needs no key, but sends your audio to Google and may repair your mistakes.',
  'voice.transcriptionModel': 'Transcription model',
  'voice.liveModel': 'Live voice model',

  // Reading aloud
  'voice.listen': 'Listen',
  'voice.listenSlowly': 'Listen slowly',
  'voice.stopReading': 'Stop reading',
  'voice.noVoice':
    'This computer has no {language} voice. Add one in its speech settings, then restart Chrome.',
  'voice.voiceFailed': 'The voice failed. Choose another in Settings.',
  'voice.showText': 'Show the text',

  // The microphone
  'voice.level': 'Microphone level',
  'voice.audioGoesTo': 'Your audio goes to {host}.',
  'voice.tooShort': 'That was too short. Hold the button as you speak, or tap it before and after.',
  'voice.silent':
    'Nothing was heard. Check that the microphone is not muted, and speak closer to it.',
  'voice.microphone.unasked':
    'Chrome asks about the microphone in a tab of its own. Allow it there, then try again here.',
  'voice.microphone.refused': 'The microphone is blocked for Aparte. Allow it, then try again.',
  'voice.microphone.revoked':
    'Chrome took away the microphone permission. Allow it again to go on.',
  'voice.microphone.system':
    'Your computer does not let Chrome use the microphone. Allow it in the system’s privacy settings.',
  'voice.microphone.missing': 'No microphone was found. Plug one in, then try again.',
  'voice.microphone.lost': 'The microphone was disconnected. Plug it in, then try again.',
  'voice.microphone.busy':
    'The microphone could not be started. Close other programs that use it, then try again.',

  // The tab that asks for the microphone
  'voice.permission.title': 'Let Aparte hear you',
  'voice.permission.promise':
    'Aparte sends audio only when you press the talk button, and shows you where it goes. It never stores it.',
  'voice.permission.asking': 'Choose “Allow” in Chrome’s prompt.',
  'voice.permission.allowed':
    'The microphone is allowed. Go back to Aparte and speak. If you chose “Allow this time”, keep this tab open: the permission ends with it.',
  'voice.permission.notAllowed': 'The microphone has not been allowed.',
  'voice.permission.openSettings': 'Open Chrome’s settings',
  'voice.permission.askAgain': 'Ask again',

  // Dictation
  'voice.dictate': 'Dictate',
  'voice.dictateHint': 'Dictate: hold or tap (Alt+M)',
  'voice.dictation.opening': 'Opening the microphone…',
  'voice.dictation.listening': 'Listening…',
  'voice.dictation.transcribing': 'Writing it down…',
  'voice.escCancels': 'Esc cancels.',
  'voice.noWords': 'No words could be made out. Try again.',
  'voice.longestTake': 'Dictation stops after two minutes. Press to go on.',
  'voice.cannotTranscribe': 'Your server cannot transcribe.',
  'voice.noServer': 'No server is connected that could transcribe your speech.',
  'voice.browserInstead': 'Chrome’s own speech recognition can, but it sends your audio to Google.',
  'voice.browserReady': 'Ready. Press the microphone and speak.',
  'voice.recognition.unavailable':
    'This browser’s speech recognition is not available. Connect OpenAI to dictate.',
  'voice.recognition.network':
    'Chrome’s speech recognition could not be reached. Check your internet connection.',
  'voice.recognition.language': 'Chrome cannot recognise this language. Connect OpenAI to dictate.',
  'voice.badRecording': 'That recording could not be read. Record it again.',

  // Live voice
  'voice.live': 'Live voice',
  'voice.live.connecting': 'Connecting…',
  'voice.live.ready': 'Your turn',
  'voice.live.listening': 'Listening…',
  'voice.live.thinking': '{name} is thinking…',
  'voice.live.speaking': '{name} is speaking',
  'voice.live.end': 'Back to typing',
  'voice.live.hold': 'Hold to talk',
  'voice.live.hint': 'Or tap to start and stop. Talking interrupts.',
  'voice.live.scripted':
    'This conversation follows the offline script. Start a new one to use live voice.',
  'voice.live.turnFirst': 'Finish this turn first, then start live voice.',
  'voice.live.needsServer':
    'Live voice needs OpenAI, or a server with its Realtime API. Connect one<elsewhere> in Settings</elsewhere>.',
  'voice.live.notOffered':
    '{host} does not offer live voice, which needs the Realtime API. Dictate instead, or connect OpenAI<elsewhere> in Settings</elsewhere>.',
  'voice.live.noConnection': 'Live voice could not connect to {host}.',
  'voice.live.checkConnection': 'Check your connection, and that it offers the Realtime API.',
  'voice.live.expired': 'A live call can last 60 minutes, and this one is up.',
  'voice.live.noCredit': 'Your account is out of credit.',
  'voice.live.rateLimited': 'You have hit the rate limit. Wait a moment.',
  'voice.live.unknownModel': 'The server has no such live model. See Settings.',
  'voice.live.unanswered': 'The server could not answer that turn.',
  'voice.live.noTranscript':
    'That turn could not be written down, though the tutor may have heard it.',
  'voice.live.stopped': 'The server stopped answering.',
  'voice.live.dropped': 'The connection dropped.',
  'voice.live.transcriptSaved': 'The transcript is saved.',

  // What a notice offers to do
  'voice.allowMicrophone': 'Allow the microphone',
  'voice.useBrowser': 'Use Chrome’s recognition',
  'voice.reconnect': 'Reconnect',
  'voice.saveAgain': 'Save again',
  'voice.transcriptionStopped':
    'Your recording was not written down. It is kept until you record again.',
} as const;
