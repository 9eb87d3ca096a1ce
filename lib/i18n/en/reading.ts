export const reading = {
  'reading.title': 'Help me read',
  'reading.again': 'Read the open tab',
  'reading.text':
    '{scope, select, selection {Your selection} pasted {Your text} captions {The video’s captions} other {The text that was found}}',
  'reading.sends': 'Each sends this text to your model, once.',
  'reading.help.gist': 'The gist',
  'reading.help.words': 'Key words',
  'reading.help.simpler': 'A simpler version',
  'reading.translation': 'Translation',
  'reading.fromParts': 'This is a long text, so your model saw only its main parts.',
  'reading.simpler.soFar': 'That is the first {percent} of the text.',
  'reading.simpler.more': 'Simplify the next part',
  'reading.words.save': '{count, plural, =0 {Save words} one {Save # word} other {Save # words}}',
  'reading.playWords': 'Quick roleplay on these words',
  'reading.sentence.title': 'Sentence',
  'reading.sentence.explain': 'Explain',
  'reading.sentence.hint': 'Select a sentence or a word first, on the page or here.',
  'reading.sentence.selectFirst':
    'Nothing is selected that Aparte can read. Select a sentence on the page, or right-click it and choose “Explain”.',
  'reading.sentence.selectOne': 'Select one sentence, and try again.',
  'reading.sentence.earlier': 'Sentences that you asked about',
  'reading.sentence.delete': 'Delete “{text}” and its questions',
} as const;
